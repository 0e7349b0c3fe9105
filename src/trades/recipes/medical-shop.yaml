name: Medical shop
aliases: pharmacy, chemist, dawa, dawai, medicine, marunthu, jan aushadhi, दवा, औषध, மெடிக்கல்
group: shops
activity: trading
industry: Healthcare
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 120 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 16500 }
  - { units: 2, ownerPay: 26000 }

assets:
  - { name: Racks and shelves, kind: furniture, rate: 75000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 30000, first: 1 }
  - { name: Refrigerator, kind: machinery, rate: 18000, first: 1 }
  - { name: Computer and printer, kind: computers, rate: 48000, first: 1 }
  - { name: Inverter and battery, kind: electrification, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 18000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 20000, first: 1 }
goods:
  - { name: Medicines, marginPct: 21, first: 190000, each: 150000 }
  - { name: Baby and health goods, marginPct: 16, first: 40000, each: 35000 }
staff:
  - { name: Shop assistant, pay: 11000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 6000, each: 4000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1500, each: 700 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1.2 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 1000 }
  - { name: Insurance, kind: other, basis: monthly, first: 200, each: 100 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000, each: 400 }

days: { stock: 50, debtors: 3, creditors: 18 }
loan: { months: 60 }

nature: medicines and health goods, sold by a registered pharmacist
market: Customers are patients of nearby doctors, and people on regular medicines.
process: >-
  Medicines come from licensed stockists and are sold against prescriptions, with batches and
  dates kept in the billing software.
risks: >-
  Stock near its date is returned to the stockist. The plan takes the owner to be the pharmacist;
  otherwise one must be hired.
licences: [shop, drug]
questions: [doctors, shops, homes]

words:
  Medical shop: { hi: मेडिकल स्टोर, mr: मेडिकल दुकान, ta: மருந்துக் கடை }
  Medicines: { hi: दवाएँ, mr: औषधे, ta: மருந்துகள் }
  Baby and health goods: { hi: बच्चों और सेहत का सामान, mr: बाळांचे व आरोग्याचे साहित्य, ta: 'குழந்தை, ஆரோக்கியப் பொருட்கள்' }
