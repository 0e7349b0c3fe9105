name: Milk and ice cream parlour
aliases: milk booth, dairy parlour, doodh, cold drinks, paal, डेयरी बूथ
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# counter', other: '# counters' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 12000 }

assets:
  - { name: Deep freezer, kind: machinery, rate: 30000, first: 1 }
  - { name: Refrigerator, kind: machinery, rate: 32000, first: 1 }
  - { name: Inverter and battery, kind: electrification, rate: 28000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
goods:
  - { name: Packed milk, marginPct: 4, first: 150000 }
  - { name: Milk products and ice cream, marginPct: 18, first: 115000 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 0.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 100 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600 }

days: { stock: 5, debtors: 3, creditors: 1 }
loan: { months: 60 }

nature: packed milk, milk products and ice cream
market: Customers are nearby households, morning and evening.
process: >-
  A dairy delivers each morning against payment. Goods are kept cold and sold over the counter.
risks: >-
  Milk earns little, so ice cream and milk products matter. An inverter guards the stock in power
  cuts.
licences: [shop, fssai]
questions: [homes, shops, supply]

words:
  Milk and ice cream parlour: { hi: दूध और आइसक्रीम पार्लर, mr: दूध व आइस्क्रीम पार्लर, ta: 'பால், ஐஸ்கிரீம் கடை' }
  Packed milk: { hi: पैकेट का दूध, mr: पिशवीतील दूध, ta: பாக்கெட் பால் }
  Milk products and ice cream: { hi: दूध के उत्पाद और आइसक्रीम, mr: दुग्धजन्य पदार्थ व आइस्क्रीम, ta: 'பால் பொருட்கள், ஐஸ்கிரீம்' }
