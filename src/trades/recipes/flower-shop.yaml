name: Flower and puja shop
aliases: florist, garland, phool mala, pooja, poo kadai, माला, हार
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# counter', other: '# counters' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 11500 }

assets:
  - { name: Stall with shade, kind: furniture, rate: 28000, first: 1 }
  - { name: Refrigerator, kind: machinery, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 4500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 2000, first: 1 }
goods:
  - { name: Flowers and garlands, marginPct: 42, first: 45000 }
  - { name: Puja goods, marginPct: 25, first: 15000 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 400 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1800 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 8 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 400 }

days: { stock: 3, debtors: 2, creditors: 0 }
loan: { months: 60 }

nature: flowers, garlands and goods for worship
market: Customers are temple visitors, households and shops that take flowers daily.
process: Flowers are bought each dawn, strung into garlands and sold the same day.
risks: Flowers wilt, and this is allowed for. Festival prices are passed on to customers.
licences: [vending]
questions: [place, shops, season]

words:
  Flower and puja shop: { hi: फूल और पूजा सामग्री की दुकान, mr: फुले व पूजा साहित्य दुकान, ta: 'பூ, பூஜைப் பொருள் கடை' }
  Flowers and garlands: { hi: फूल और मालाएँ, mr: फुले व हार, ta: 'பூக்கள், மாலைகள்' }
  Puja goods: { hi: पूजा सामग्री, mr: पूजा साहित्य, ta: பூஜைப் பொருட்கள் }
