name: Bicycle repair
aliases: cycle, saikil, மிதிவண்டி
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 10500 }

assets:
  - { name: Kiosk, kind: furniture, rate: 22000, first: 1 }
  - { name: Air compressor, kind: machinery, rate: 12000, first: 1 }
  - { name: Hand tools, kind: machinery, rate: 8000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 2400, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 2000, first: 1 }
products:
  - { name: Puncture or small repair, unit: job, price: 30, cost: 5, per: month, first: 260 }
  - { name: Repair with parts, unit: job, price: 280, cost: 180, per: month, first: 75 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 800 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 300 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 200 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 400 }

days: { stock: 30, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: repair of bicycles and handcarts
market: Customers are pupils, workers and vendors who cycle every day.
process: >-
  Punctures and small faults are mended while the customer waits. Worn parts are replaced from
  stock.
risks: Each job earns little, so the stall keeps its rent low and stocks only common parts.
licences: [vending]
questions: [place, schools, rivals]

words:
  Bicycle repair: { hi: साइकिल रिपेयर, mr: सायकल दुरुस्ती, ta: சைக்கிள் பழுதுபார்ப்பு }
  Kiosk: { hi: गुमटी, mr: टपरी, ta: பெட்டிக்கடை }
  Puncture or small repair: { hi: पंक्चर या छोटी मरम्मत, mr: पंक्चर किंवा किरकोळ दुरुस्ती, ta: 'பஞ்சர், சிறு பழுது' }
