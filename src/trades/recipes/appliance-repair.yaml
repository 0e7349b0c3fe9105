name: AC and fridge repair
aliases: refrigerator, air conditioner, washing machine, cooler, home appliance, कूलर, वॉशिंग मशीन
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# tool kit', other: '# tool kits' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 17500 }
  - { units: 2, ownerPay: 19000 }
  - { units: 3, ownerPay: 20500 }

assets:
  - { name: 'Vacuum pump, gauges and brazing kit', kind: machinery, rate: 26000, first: 1, each: 1 }
  - { name: Hand tools, kind: machinery, rate: 12000, first: 1, each: 1 }
  - { name: Used two-wheeler, kind: vehicles, rate: 45000, first: 1, each: 1 }
  - { name: Workbench, kind: furniture, rate: 8000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Service visit, unit: job, price: 450, cost: 30, per: month, first: 32, each: 26 }
  - { name: Repair with parts, unit: job, price: 1900, cost: 1100, per: month, first: 20, each: 15 }
staff:
  - { name: Technician, pay: 14000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500, each: 400 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 400, each: 100 }
  - { name: Fuel, kind: power, basis: monthlyWithOutput, first: 2000, each: 1800 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 600, each: 500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 300 }

days: { stock: 25, debtors: 3, creditors: 0 }
loan: { months: 60 }

nature: servicing of air conditioners, refrigerators and washing machines
market: Customers are homes, shops and offices. Summer is the busy time.
process: >-
  The technician visits, finds the fault and quotes. Most work is done on the spot, and the rest
  in the workshop.
risks: >-
  Winter is slow, and washing machines and yearly contracts help to fill it. Gas is handled with
  proper gauges and ventilation.
licences: [shop]
questions: [homes, rivals, season]

words:
  AC and fridge repair: { hi: एसी और फ़्रिज रिपेयर, mr: एसी व फ्रिज दुरुस्ती, ta: 'ஏசி, ஃபிரிட்ஜ் பழுதுபார்ப்பு' }
  Vacuum pump, gauges and brazing kit:
    { hi: 'वैक्यूम पंप, गेज और ब्रेज़िंग किट', mr: 'व्हॅक्यूम पंप, गेज व ब्रेझिंग किट', ta: 'வேக்கம் பம்ப், கேஜ், பிரேசிங் கருவி' }
  Service visit: { hi: सर्विस की विज़िट, mr: सर्व्हिसिंगची भेट, ta: சர்வீஸ் வருகை }
