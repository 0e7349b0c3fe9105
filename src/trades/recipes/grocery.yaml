name: Grocery shop
aliases: kirana, general store, provision, parchun, maligai, supermarket, जनरल स्टोर, परचून
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 100 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 11000 }
  - { units: 2, ownerPay: 12500 }
  - { units: 4, ownerPay: 24500 }
whyHighReturn: >-
  Most of the loan is a cash credit against stock, whose principal is not repaid, so the DSCR
  rests on a small term loan.

assets:
  - { name: Racks and shelves, kind: furniture, rate: 28000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 14000, first: 1 }
  - { name: Refrigerator, kind: machinery, rate: 22000, first: 1, each: 0.34 }
  - { name: Weighing scale, kind: machinery, rate: 5000, first: 1, each: 0.34 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
goods:
  - { name: 'Grains, pulses and oil', marginPct: 11, first: 85000, each: 75000 }
  - { name: Packed and household goods, marginPct: 16, first: 95000, each: 85000 }
staff:
  - { name: Shop assistant, pay: 9000, first: 0.34, each: 0.67 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 2500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 900, each: 500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 800, each: 700 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 0.7 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 300 }

days: { stock: 28, debtors: 4, creditors: 7 }
loan: { months: 60 }

nature: provisions and daily needs
market: Customers are households within walking distance.
process: Stock is bought weekly from wholesalers and sold over the counter, oldest first.
risks: >-
  Credit is limited to known families. Quick-selling goods are stocked, and dates are checked each
  week.
licences: [shop, fssai, weights]
questions: [homes, shops, supply]

words:
  Grocery shop: { hi: किराना दुकान, mr: किराणा दुकान, ta: மளிகைக் கடை }
  Grains, pulses and oil: { hi: 'अनाज, दालें और तेल', mr: 'धान्य, डाळी व तेल', ta: 'தானியம், பருப்பு, எண்ணெய்' }
  Packed and household goods: { hi: पैकेट वाला और घरेलू सामान, mr: पाकीटबंद व घरगुती माल, ta: 'பாக்கெட், வீட்டுப் பொருட்கள்' }
