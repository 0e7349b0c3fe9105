name: Aluminium and glass work
aliases: aluminum fabrication, sliding window, uPVC, partition, खिड़की
group: manufacturing
activity: manufacturing
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 20000 }

assets:
  - { name: Section cutter and router, kind: machinery, rate: 55000, first: 1, each: 1 }
  - { name: Power and hand tools, kind: machinery, rate: 22000, first: 1, each: 1 }
  - { name: Workbench, kind: furniture, rate: 14000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Window or partition, unit: sq ft, price: 320, cost: 230, per: month, first: 470, each: 340 }
staff:
  - { name: Skilled worker, pay: 15000, first: 0, each: 1 }
  - { name: Helper, pay: 9500, first: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 900, each: 600 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 2500, each: 1800 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.5 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 10, debtors: 10, creditors: 7 }
loan: { months: 60 }

nature: sliding windows, doors and partitions
market: Customers are builders, shops and families who are building.
process: >-
  Openings are measured and an advance is taken. Sections are cut, joined, glazed and fitted on
  site.
risks: >-
  Sections are bought for each order. Measurements are checked twice, since cut glass cannot be
  reused.
licences: [shop]
questions: [builders, rivals, supply]

words:
  Aluminium and glass work: { hi: एल्युमिनियम और काँच का काम, mr: ॲल्युमिनियम व काचकाम, ta: 'அலுமினியம், கண்ணாடி வேலை' }
  Section cutter and router: { hi: सेक्शन कटर और राउटर, mr: सेक्शन कटर व राउटर, ta: 'செக்ஷன் கட்டர், ரூட்டர்' }
  Window or partition: { hi: खिड़की या पार्टीशन, mr: खिडकी किंवा पार्टिशन, ta: 'ஜன்னல், தடுப்பு' }
  sq ft: { hi: वर्ग फ़ुट, mr: चौरस फूट, ta: சதுர அடி }
