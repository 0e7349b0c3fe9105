name: TV and electronics repair
aliases: television, inverter, mixer, mixie, fan, मिक्सी, மிக்ஸி
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 14000 }
  - { units: 2, ownerPay: 15500 }

assets:
  - { name: 'Soldering station, microscope and meters', kind: machinery, rate: 26000, first: 1, each: 1 }
  - { name: Hand tools, kind: machinery, rate: 8000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Television or inverter repair, unit: job, price: 1200, cost: 550, per: month, first: 20, each: 16 }
  - { name: Small repair, unit: job, price: 220, cost: 80, per: month, first: 65, each: 45 }
staff:
  - { name: Technician, pay: 12000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 600 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 600, each: 300 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 300, each: 200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 30, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: repair of televisions, inverters and kitchen appliances
market: Customers are households whose goods are out of warranty.
process: >-
  An item is booked in, tested and quoted for. It is repaired and run for some hours before it is
  returned.
risks: >-
  Cheap goods are replaced and not mended, so the shop takes many kinds. Costly boards are bought
  against an advance.
licences: [shop]
questions: [homes, rivals, place]

words:
  TV and electronics repair: { hi: टीवी और इलेक्ट्रॉनिक्स रिपेयर, mr: टीव्ही व इलेक्ट्रॉनिक्स दुरुस्ती, ta: 'டிவி, எலக்ட்ரானிக்ஸ் பழுதுபார்ப்பு' }
  Television or inverter repair: { hi: टीवी या इन्वर्टर की मरम्मत, mr: टीव्ही किंवा इन्व्हर्टर दुरुस्ती, ta: 'டிவி, இன்வெர்ட்டர் பழுதுபார்ப்பு' }
