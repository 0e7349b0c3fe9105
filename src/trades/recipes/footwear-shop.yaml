name: Footwear shop
aliases: shoes, chappal, juta, slippers, seruppu, செருப்பு
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 100 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 12000 }
  - { units: 2, ownerPay: 16000 }
  - { units: 3, ownerPay: 20500 }

assets:
  - { name: Racks and shelves, kind: furniture, rate: 35000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 7000, first: 1 }
goods:
  - { name: Slippers and sandals, marginPct: 30, first: 60000, each: 52000 }
  - { name: Shoes, marginPct: 33, first: 36000, each: 34000 }
staff:
  - { name: Shop assistant, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 800, each: 600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1100, each: 700 }
  - { name: Commission and discounts, kind: selling, basis: percentOfSales, first: 3 }
  - { name: Insurance, kind: other, basis: monthly, first: 250, each: 200 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 300 }

days: { stock: 85, debtors: 0, creditors: 20 }
loan: { months: 60 }

nature: shoes, sandals and slippers
market: Customers are families. School opening, the rains and festivals bring the most sales.
process: Stock is bought in sets of sizes from wholesalers, and sold over the counter.
risks: >-
  Odd sizes are left over and are cleared at a discount. Everyday lines make up most of the stock.
licences: [shop]
questions: [place, shops, supply]

words:
  Footwear shop: { hi: जूते-चप्पल की दुकान, mr: चप्पल-बूट दुकान, ta: காலணிக் கடை }
  Slippers and sandals: { hi: चप्पल और सैंडल, mr: चपला व सँडल, ta: செருப்புகள் }
  Shoes: { hi: जूते, mr: बूट, ta: ஷூக்கள் }
