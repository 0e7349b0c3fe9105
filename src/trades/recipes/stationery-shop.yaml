name: Stationery and book shop
aliases: books, kitab, school supplies, ஸ்டேஷனரி
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 100 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 11000 }
  - { units: 2, ownerPay: 13500 }

assets:
  - { name: Racks and shelves, kind: furniture, rate: 30000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 16000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 12000, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
goods:
  - { name: Stationery, marginPct: 28, first: 70000, each: 58000 }
  - { name: Books, marginPct: 18, first: 35000, each: 32000 }
staff:
  - { name: Shop assistant, pay: 9000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4000, each: 3000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 600, each: 400 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 800, each: 600 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 65, debtors: 5, creditors: 15 }
loan: { months: 60 }

nature: school and office stationery, and books
market: Customers are pupils, schools and offices. The start of the school year is the peak.
process: Stock is bought from wholesalers and publishers’ agents, and sold over the counter.
risks: >-
  Syllabuses change, so books are ordered against schools’ lists. Office supplies sell all year.
licences: [shop]
questions: [schools, shops, supply]

words:
  Stationery and book shop: { hi: स्टेशनरी और किताबों की दुकान, mr: स्टेशनरी व पुस्तक दुकान, ta: 'எழுதுபொருள், புத்தகக் கடை' }
  Stationery: { hi: स्टेशनरी, mr: स्टेशनरी, ta: எழுதுபொருட்கள் }
  Books: { hi: किताबें, mr: पुस्तके, ta: புத்தகங்கள் }
