name: Seed and fertiliser shop
aliases: khad beej, krishi seva kendra, pesticide, fertilizer, uram, कीटनाशक, खत बियाणे
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 200 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 11500 }
  - { units: 2, ownerPay: 12000 }
whyHighReturn: >-
  Most of the loan is a cash credit against stock, whose principal is not repaid, so the DSCR
  rests on a small term loan.

assets:
  - { name: Racks and pallets, kind: furniture, rate: 35000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 18000, first: 1 }
  - { name: Computer and printer, kind: computers, rate: 42000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 25000, first: 1 }
goods:
  - { name: Fertiliser, marginPct: 5, first: 170000, each: 160000 }
  - { name: Seed and pesticide, marginPct: 17, first: 240000, each: 210000 }
staff:
  - { name: Shop assistant, pay: 10000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 500, each: 300 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 3000, each: 2700 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.2 }
  - { name: Insurance, kind: other, basis: monthly, first: 500, each: 400 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 300 }

days: { stock: 40, debtors: 15, creditors: 12 }
loan: { months: 60 }

nature: seed, fertiliser and crop protection
market: Customers are farmers of nearby villages, mostly at the two sowing seasons.
process: >-
  Stock comes from authorised distributors before each season. Subsidised fertiliser is sold
  through the government’s point-of-sale machine.
risks: >-
  A failed monsoon cuts sales and delays payment, so credit is limited. Stock near its date is
  returned.
licences: [shop, agri, weights]
questions: [villages, shops, supply]

words:
  Seed and fertiliser shop: { hi: खाद-बीज की दुकान, mr: कृषी सेवा केंद्र, ta: 'உரம், விதைக் கடை' }
  Fertiliser: { hi: खाद, mr: खत, ta: உரம் }
  Seed and pesticide: { hi: बीज और कीटनाशक, mr: बियाणे व कीटकनाशके, ta: 'விதை, பூச்சிக்கொல்லி' }
