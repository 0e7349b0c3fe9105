name: Idli and dosa batter
aliases: wet grinder, idly maavu, dosai
group: foodMaking
activity: manufacturing
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# machines', count: 2 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 20000 }

assets:
  - { name: 'Wet grinder, 15 litres', kind: machinery, rate: 24000, first: 2, each: 2 }
  - { name: Refrigerator, kind: machinery, rate: 30000, first: 1, each: 1 }
  - { name: Vessels and utensils, kind: machinery, rate: 10000, first: 1, each: 1 }
  - { name: Scale and sealing machine, kind: machinery, rate: 7000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 6000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 4000, first: 1 }
products:
  - { name: Batter, unit: kg, price: 42, cost: 23, per: month, first: 1550, each: 1300 }
staff:
  - { name: Helper, pay: 9000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2000, each: 1000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2200, each: 1800 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2000, each: 2000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 4 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 400, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 100 }

days: { stock: 8, debtors: 3, creditors: 0 }
loan: { months: 60 }

nature: fresh batter, in packs
market: Households, grocers and small eateries buy it daily.
process: Rice and urad are soaked, ground, mixed, packed and chilled, and delivered the same day.
risks: >-
  Batter sours within days, so grinding follows orders and returns are allowed for. Only safe
  water is used.
licences: [fssai, packs]
questions: [homes, buyers, rivals]

words:
  Idli and dosa batter: { hi: इडली-डोसा बैटर, mr: इडली-डोसा पीठ, ta: 'இட்லி, தோசை மாவு' }
  Wet grinder, 15 litres: { hi: 'वेट ग्राइंडर, 15 लीटर', mr: 'वेट ग्राइंडर, 15 लिटर', ta: 15 லிட்டர் வெட் கிரைண்டர் }
  Batter: { hi: बैटर, mr: ओले पीठ, ta: மாவு }
