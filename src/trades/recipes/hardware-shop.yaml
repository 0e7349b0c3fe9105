name: Hardware and paint shop
aliases: sanitary, pipes, building material, सैनिटरी
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 200 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 11000 }
  - { units: 2, ownerPay: 13500 }
  - { units: 3, ownerPay: 20500 }
whyHighReturn: >-
  Most of the loan is a cash credit against stock, whose principal is not repaid, so the DSCR
  rests on a small term loan.

assets:
  - { name: Racks and shelves, kind: furniture, rate: 55000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 20000, first: 1 }
  - { name: Weighing scale, kind: machinery, rate: 8000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 19500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
goods:
  - { name: Hardware and pipes, marginPct: 22, first: 180000, each: 150000 }
  - { name: Paint, marginPct: 13, first: 100000, each: 90000 }
staff:
  - { name: Shop assistant, pay: 10000, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 6500, each: 5000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 800, each: 500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2500, each: 2200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1 }
  - { name: Insurance, kind: other, basis: monthly, first: 500, each: 400 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 300 }

days: { stock: 60, debtors: 15, creditors: 20 }
loan: { months: 60 }

nature: hardware, pipes and paint
market: Customers are masons, plumbers, painters and families who are building.
process: Stock comes from distributors and is sold over the counter or delivered to the site.
risks: Contractors ask for credit, so each has a limit. Sales slow in the rains.
licences: [shop, weights]
questions: [builders, shops, supply]

words:
  Hardware and paint shop: { hi: हार्डवेयर और पेंट की दुकान, mr: हार्डवेअर व रंग दुकान, ta: 'ஹார்டுவேர், பெயிண்ட் கடை' }
  Hardware and pipes: { hi: हार्डवेयर और पाइप, mr: हार्डवेअर व पाइप, ta: 'ஹார்டுவேர், குழாய்கள்' }
  Paint: { hi: पेंट, mr: रंग, ta: பெயிண்ட் }
