name: Tractor and pump repair
aliases: diesel engine, farm machinery, implements, डीज़ल इंजन
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# bay', other: '# bays' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 16500 }
  - { units: 2, ownerPay: 22000 }

assets:
  - { name: 'Chain pulley, jacks and press', kind: machinery, rate: 50000, first: 1, each: 1 }
  - { name: Hand tools, kind: machinery, rate: 30000, first: 1, each: 1 }
  - { name: Welding machine, kind: machinery, rate: 14000, first: 1 }
  - { name: Air compressor, kind: machinery, rate: 25000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 12000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Engine or gearbox overhaul, unit: job, price: 7000, cost: 900, per: year, first: 30, each: 22 }
  - { name: Small repair, unit: job, price: 800, cost: 200, per: month, first: 42, each: 28 }
staff:
  - { name: Mechanic, pay: 15000, first: 0, each: 1 }
  - { name: Helper, pay: 9500, first: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4000, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1000, each: 500 }
  - { name: Fuel, kind: power, basis: monthlyWithOutput, first: 1200, each: 700 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 300 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 15, debtors: 20, creditors: 10 }
loan: { months: 60 }

nature: repair of tractors, diesel engines and farm implements
market: Customers are farmers and tractor owners, who need quick repairs at sowing and harvest.
process: >-
  A machine is examined in the workshop or the field. The owner buys the major parts, and the
  workshop strips, repairs and tests it.
risks: >-
  Farmers often pay after the harvest, so credit is limited to known customers. Overhauls are
  booked for the slack months.
licences: [shop]
questions: [villages, rivals, season]

words:
  Tractor and pump repair: { hi: ट्रैक्टर और पंप रिपेयर, mr: ट्रॅक्टर व पंप दुरुस्ती, ta: 'டிராக்டர், பம்ப் பழுதுபார்ப்பு' }
  Chain pulley, jacks and press: { hi: 'चेन पुली, जैक और प्रेस', mr: 'चेन पुली, जॅक व प्रेस', ta: 'செயின் புல்லி, ஜாக்கி, பிரஸ்' }
  Engine or gearbox overhaul: { hi: इंजन या गियरबॉक्स का पूरा काम, mr: इंजिन किंवा गिअरबॉक्सचे पूर्ण काम, ta: 'இன்ஜின், கியர்பாக்ஸ் முழுப் பழுது' }
