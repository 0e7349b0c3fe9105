name: Mobile shop
aliases: cell phone, smartphone, accessories, recharge, फ़ोन, மொபைல்
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 100 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 15000 }
  - { units: 2, ownerPay: 22500 }

assets:
  - { name: Display counters, kind: furniture, rate: 55000, first: 1, each: 1 }
  - { name: Computer and printer, kind: computers, rate: 42000, first: 1 }
  - { name: Security cameras, kind: electrification, rate: 14000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 16500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
goods:
  - { name: Phones, marginPct: 6, first: 200000, each: 190000 }
  - { name: Accessories, marginPct: 42, first: 60000, each: 50000 }
staff:
  - { name: Shop assistant, pay: 10000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5500, each: 4000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1000, each: 600 }
  - { name: Insurance, kind: other, basis: monthly, first: 500, each: 400 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 0.4 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 800 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 300 }

days: { stock: 28, debtors: 2, creditors: 5 }
loan: { months: 60 }

nature: phones and accessories
market: >-
  Customers are people of the market and nearby villages who want to see a phone before they buy.
process: >-
  Phones come from authorised distributors and are billed with their serial numbers. Accessories
  come from wholesalers.
risks: >-
  Online prices squeeze the margin on phones, so few are stocked and accessories earn the most.
  The stock is insured against theft.
licences: [shop]
questions: [place, shops, supply]

words:
  Mobile shop: { hi: मोबाइल की दुकान, mr: मोबाइल दुकान, ta: செல்போன் கடை }
  Security cameras: { hi: सीसीटीवी कैमरे, mr: सीसीटीव्ही कॅमेरे, ta: கண்காணிப்புக் கேமராக்கள் }
  Phones: { hi: फ़ोन, mr: फोन, ta: போன்கள் }
  Accessories: { hi: एक्सेसरीज़, mr: ॲक्सेसरीज, ta: துணைப் பொருட்கள் }
