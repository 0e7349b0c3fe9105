name: CCTV installation
aliases: security camera, networking, कैमरा, கண்காணிப்பு கேமரா
group: services
activity: service
industry: Technology services
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# tool kit', other: '# tool kits' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 18500 }

assets:
  - { name: 'Drill, ladder and testers', kind: machinery, rate: 22000, first: 1, each: 1 }
  - { name: Computer, kind: computers, rate: 38000, first: 1 }
  - { name: Used two-wheeler, kind: vehicles, rate: 45000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: 'Four-camera system, fitted', unit: set, price: 19000, cost: 14500, per: year, first: 60, each: 48 }
  - { name: Repair visit, unit: job, price: 500, cost: 100, per: month, first: 18, each: 15 }
staff:
  - { name: Technician, pay: 13000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500 }
  - { name: Fuel, kind: power, basis: monthlyWithOutput, first: 2000, each: 1700 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 500 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 300 }

days: { stock: 20, debtors: 15, creditors: 10 }
loan: { months: 60 }

nature: supply, fitting and upkeep of security cameras
market: Customers are shops, schools, offices and homes.
process: >-
  The site is surveyed and quoted for. Cameras are bought against an advance, fitted, and set up
  on the customer’s phone.
risks: >-
  Prices of cameras fall, so little stock is held. Only certified makes with a warranty are
  fitted.
licences: [shop]
questions: [orders, rivals, edge]

words:
  CCTV installation: { hi: सीसीटीवी लगाना, mr: सीसीटीव्ही बसवणे, ta: சிசிடிவி பொருத்துதல் }
  Drill, ladder and testers: { hi: 'ड्रिल, सीढ़ी और टेस्टर', mr: 'ड्रिल, शिडी व टेस्टर', ta: 'டிரில், ஏணி, சோதனைக் கருவிகள்' }
  Four-camera system, fitted: { hi: 'चार कैमरों का सेट, फ़िटिंग सहित', mr: 'चार कॅमेऱ्यांचा संच, बसवून', ta: 'நான்கு கேமரா செட், பொருத்துதலுடன்' }
