name: Vegetable and fruit stall
aliases: sabzi, sabji, bhaji, phal, thela, vendor, kaikari, ठेला
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# counter', other: '# counters' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 12500 }
  - { units: 2, ownerPay: 14500 }

assets:
  - { name: Stall with shade, kind: furniture, rate: 28000, first: 1, each: 1 }
  - { name: Crates, kind: furniture, rate: 350, first: 20, each: 20 }
  - { name: Weighing scale, kind: machinery, rate: 4000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 3600, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 2000, first: 1 }
goods:
  - { name: Vegetables, marginPct: 27, first: 65000, each: 52000 }
  - { name: Fruit, marginPct: 25, first: 32000, each: 28000 }
staff:
  - { name: Helper, pay: 9000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 1200, each: 1000 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2600, each: 1300 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 7 }
  - { name: Packing, kind: consumables, basis: monthlyWithOutput, first: 600, each: 500 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 400, each: 100 }

days: { stock: 4, debtors: 1, creditors: 0 }
loan: { months: 60 }

nature: fresh vegetables and fruit
market: Customers are households within walking distance, who buy most days.
process: >-
  Produce is bought at the wholesale market each dawn, sorted and sold the same day or the next.
risks: Unsold produce spoils, and this is allowed for. Prices follow the wholesale market daily.
licences: [vending, fssai, weights]
questions: [place, shops, supply]

words:
  Vegetable and fruit stall: { hi: सब्ज़ी और फल की दुकान, mr: भाजीपाला व फळे दुकान, ta: 'காய்கறி, பழக் கடை' }
  Crates: { hi: क्रेट, mr: क्रेट, ta: கூடைகள் }
  Vegetables: { hi: सब्ज़ियाँ, mr: भाजीपाला, ta: காய்கறிகள் }
  Fruit: { hi: फल, mr: फळे, ta: பழங்கள் }
