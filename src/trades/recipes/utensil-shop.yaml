name: Utensil shop
aliases: bartan, steel vessels, kitchenware, crockery, plastic goods, pathiram
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 150 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 12000 }
  - { units: 2, ownerPay: 14000 }
whyHighReturn: >-
  Most of the loan is a cash credit against stock, whose principal is not repaid, so the DSCR
  rests on a small term loan.

assets:
  - { name: Racks and shelves, kind: furniture, rate: 40000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 12000, first: 1 }
  - { name: Weighing scale, kind: machinery, rate: 6000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
goods:
  - { name: Steel and aluminium vessels, marginPct: 22, first: 100000, each: 85000 }
  - { name: Plastic goods, marginPct: 28, first: 35000, each: 32000 }
staff:
  - { name: Shop assistant, pay: 9500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 3800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 700, each: 500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1300, each: 1000 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 0.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 300, each: 250 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 80, debtors: 2, creditors: 15 }
loan: { months: 60 }

nature: steel, aluminium and plastic household goods
market: Customers are households. Weddings and Diwali bring the most sales.
process: Goods are bought by weight from wholesalers, and sold by weight or by the piece.
risks: Stock turns slowly but does not spoil. It is built up only before the busy seasons.
licences: [shop, weights]
questions: [place, shops, supply]

words:
  Utensil shop: { hi: बर्तन की दुकान, mr: भांड्यांचे दुकान, ta: பாத்திரக் கடை }
  Steel and aluminium vessels: { hi: स्टील और एल्युमिनियम के बर्तन, mr: स्टील व ॲल्युमिनियमची भांडी, ta: 'ஸ்டீல், அலுமினியப் பாத்திரங்கள்' }
  Plastic goods: { hi: प्लास्टिक का सामान, mr: प्लास्टिकच्या वस्तू, ta: பிளாஸ்டிக் பொருட்கள் }
