name: Vehicle spare parts shop
aliases: auto parts, automobile spares, engine oil, स्पेयर पार्ट्स, ஸ்பேர் பார்ட்ஸ்
group: shops
activity: trading
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 150 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 12000 }
  - { units: 2, ownerPay: 12000 }
whyHighReturn: >-
  Most of the loan is a cash credit against stock, whose principal is not repaid, so the DSCR
  rests on a small term loan.

assets:
  - { name: Racks and shelves, kind: furniture, rate: 45000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 16000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
goods:
  - { name: Spare parts, marginPct: 24, first: 120000, each: 105000 }
  - { name: 'Oil, tyres and batteries', marginPct: 14, first: 60000, each: 50000 }
staff:
  - { name: Shop assistant, pay: 10000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 3800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 700, each: 400 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1200, each: 900 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.5 }
  - { name: Insurance, kind: other, basis: monthly, first: 350, each: 300 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 300 }

days: { stock: 75, debtors: 12, creditors: 20 }
loan: { months: 60 }

nature: parts and oil for two-wheelers
market: Customers are nearby garages and riders.
process: Parts for the common models come from distributors, and rare ones are ordered on request.
risks: >-
  Parts for old models stop selling, so stock follows a record of sales. Garages settle weekly.
licences: [shop]
questions: [orders, shops, supply]

words:
  Vehicle spare parts shop: { hi: ऑटो पार्ट्स की दुकान, mr: ऑटो स्पेअर पार्ट्स दुकान, ta: வாகன உதிரிபாகக் கடை }
  Spare parts: { hi: स्पेयर पार्ट्स, mr: सुटे भाग, ta: உதிரிபாகங்கள் }
  Oil, tyres and batteries: { hi: 'ऑयल, टायर और बैटरी', mr: 'ऑइल, टायर व बॅटरी', ta: 'ஆயில், டயர், பேட்டரி' }
