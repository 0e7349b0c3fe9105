name: Chicken and egg shop
aliases: meat, mutton, murga, anda, kari kadai, मीट, मटण, சிக்கன்
group: shops
activity: trading
pmegp: barred
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# counter', other: '# counters' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 14500 }
  - { units: 2, ownerPay: 19500 }

assets:
  - { name: Cages and cutting counter, kind: furniture, rate: 30000, first: 1, each: 1 }
  - { name: Defeathering machine, kind: machinery, rate: 18000, first: 1 }
  - { name: Deep freezer, kind: machinery, rate: 26000, first: 1 }
  - { name: Weighing scale, kind: machinery, rate: 5000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
goods:
  - { name: Chicken, marginPct: 18, first: 140000, each: 115000 }
  - { name: Eggs, marginPct: 12, first: 25000, each: 20000 }
staff:
  - { name: Helper, pay: 11000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1200, each: 500 }
  - { name: Water, kind: power, basis: monthlyWithOutput, first: 500, each: 300 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Packing, kind: consumables, basis: monthlyWithOutput, first: 700, each: 600 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 3, debtors: 2, creditors: 2 }
loan: { months: 60 }

nature: fresh chicken and eggs
market: Customers are households and small eateries. Sundays are the busiest.
process: >-
  Live birds come daily from a wholesaler and are dressed to order. Waste is collected each day.
risks: Sales fall in fasting months and in bird flu scares. Only a day or two of birds is held.
licences: [shop, fssai, meat, weights]
questions: [homes, shops, supply]

words:
  Chicken and egg shop: { hi: चिकन और अंडे की दुकान, mr: चिकन व अंडी दुकान, ta: கோழி இறைச்சிக் கடை }
  Cages and cutting counter: { hi: पिंजरे और कटिंग काउंटर, mr: पिंजरे व कटिंग काउंटर, ta: 'கூண்டுகள், வெட்டும் மேடை' }
  Defeathering machine: { hi: पंख निकालने की मशीन, mr: पिसे काढण्याचे मशीन, ta: இறகு நீக்கும் இயந்திரம் }
  Chicken: { hi: चिकन, mr: चिकन, ta: கோழி இறைச்சி }
  Eggs: { hi: अंडे, mr: अंडी, ta: முட்டை }
