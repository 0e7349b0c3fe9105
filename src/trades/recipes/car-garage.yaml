name: Car garage
aliases: four wheeler, auto workshop, denting painting, motor garage, चारचाकी
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# bay', other: '# bays' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 17000 }
  - { units: 2, ownerPay: 20500 }
  - { units: 3, ownerPay: 24000 }

assets:
  - { name: Two-post lift, kind: machinery, rate: 140000, first: 1, each: 1 }
  - { name: Fault scanner, kind: machinery, rate: 50000, first: 1 }
  - { name: Jacks and hand tools, kind: machinery, rate: 45000, first: 1, each: 1 }
  - { name: Air compressor, kind: machinery, rate: 35000, first: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 25000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 27000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 12000, first: 1 }
products:
  - { name: Service with oil change, unit: vehicle, price: 3800, cost: 2500, per: month, first: 20, each: 16 }
  - { name: Repair with parts, unit: job, price: 3500, cost: 2200, per: month, first: 24, each: 18 }
staff:
  - { name: Mechanic, pay: 16000, first: 0, each: 1 }
  - { name: Helper, pay: 9500, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 9000, each: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2000, each: 1000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 900, each: 600 }
  - { name: Insurance, kind: other, basis: monthly, first: 600, each: 300 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 800 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1000, each: 300 }

days: { stock: 20, debtors: 7, creditors: 15 }
loan: { months: 60 }

nature: servicing and repair of cars and jeeps
market: Customers are taxi operators and owners of cars that are out of warranty.
process: >-
  A car is scanned and inspected, and an estimate is approved. It is repaired on the lift and
  road-tested.
risks: >-
  Costly parts are bought against an advance. Customers’ cars are insured while in the garage, and
  used oil goes to a recycler.
licences: [shop, pollution]
questions: [place, rivals, orders]

words:
  Car garage: { hi: कार रिपेयर गैराज, mr: कार गॅरेज, ta: கார் பட்டறை }
  Two-post lift: { hi: टू-पोस्ट लिफ़्ट, mr: टू-पोस्ट लिफ्ट, ta: கார் லிஃப்ட் }
  Fault scanner: { hi: फ़ॉल्ट स्कैनर, mr: फॉल्ट स्कॅनर, ta: கோளாறு ஸ்கேனர் }
  Jacks and hand tools: { hi: जैक और औज़ार, mr: जॅक व हत्यारे, ta: 'ஜாக்கி, கைக்கருவிகள்' }
  Service with oil change: { hi: सर्विस और ऑयल बदलना, mr: सर्व्हिसिंग व ऑइल बदल, ta: 'சர்வீஸ், ஆயில் மாற்றம்' }
