name: Two-wheeler garage
aliases: bike, motorcycle, scooter, 2 wheeler workshop, मोटरसाइकिल, स्कूटर, பைக், டூவீலர்
group: repair
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# bay', other: '# bays' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 16500 }
  - { units: 2, ownerPay: 19500 }
  - { units: 4, ownerPay: 25000 }

assets:
  - { name: Hydraulic ramp, kind: machinery, rate: 28000, first: 1, each: 1 }
  - { name: Hand tools, kind: machinery, rate: 16000, first: 1, each: 1 }
  - { name: Air compressor, kind: machinery, rate: 20000, first: 1 }
  - { name: Pressure washer, kind: machinery, rate: 12000, first: 1 }
  - { name: Racks and shelves, kind: furniture, rate: 8000, first: 1, each: 0.5 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Service with oil change, unit: vehicle, price: 700, cost: 420, per: month, first: 50, each: 38 }
  - { name: Repair with parts, unit: job, price: 500, cost: 280, per: month, first: 60, each: 44 }
staff:
  - { name: Mechanic, pay: 12500, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1400 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 800, each: 400 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 400, each: 250 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 200 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 30, debtors: 3, creditors: 10 }
loan: { months: 60 }

nature: servicing and repair of motorcycles and scooters
market: Customers are riders whose vehicles are out of warranty.
process: >-
  A vehicle is inspected and the work is agreed. It is serviced or repaired on the ramp, and
  road-tested.
risks: >-
  Spurious parts cause repeat work, so parts come from known dealers. The mechanics will train on
  electric scooters.
licences: [shop]
questions: [place, rivals, edge]

words:
  Two-wheeler garage: { hi: बाइक रिपेयर गैराज, mr: दुचाकी गॅरेज, ta: இருசக்கர வாகனப் பட்டறை }
  Hydraulic ramp: { hi: हाइड्रोलिक रैंप, mr: हायड्रॉलिक रॅम्प, ta: ஹைட்ராலிக் ரேம்ப் }
  Pressure washer: { hi: प्रेशर वॉशर, mr: प्रेशर वॉशर, ta: பிரஷர் வாஷர் }
  Service with oil change: { hi: सर्विस और ऑयल बदलना, mr: सर्व्हिसिंग व ऑइल बदल, ta: 'சர்வீஸ், ஆயில் மாற்றம்' }
