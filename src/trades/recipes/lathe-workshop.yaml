name: Lathe workshop
aliases: kharad, turning, machine shop, engineering works, लेथ
group: manufacturing
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 17500 }
  - { units: 2, ownerPay: 21500 }

assets:
  - { name: Lathe, kind: machinery, rate: 210000, first: 1, each: 1 }
  - { name: Pillar drill and grinder, kind: machinery, rate: 40000, first: 1 }
  - { name: Cutting tools and gauges, kind: machinery, rate: 25000, first: 1, each: 1 }
  - { name: Wiring and power connection, kind: electrification, rate: 28000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Lathe work, unit: hour, price: 320, cost: 45, per: month, first: 150, each: 130 }
staff:
  - { name: Machine operator, pay: 16000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 3000, each: 2500 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1000, each: 900 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 1 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 100 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 15, debtors: 20, creditors: 0 }
loan: { months: 60 }

nature: turning, boring and threading of machine parts
market: Garages, farmers, mills and small factories bring the work.
process: A part is measured or made to a drawing, turned on the lathe, and checked with gauges.
risks: >-
  Work comes from many customers, so that no one factory’s delay hurts. Guards and goggles are
  used.
licences: [shop]
questions: [orders, rivals, place]

words:
  Lathe workshop: { hi: खराद वर्कशॉप, mr: लेथ वर्कशॉप, ta: லேத் பட்டறை }
  Lathe: { hi: खराद मशीन, mr: लेथ मशीन, ta: லேத் இயந்திரம் }
  Pillar drill and grinder: { hi: पिलर ड्रिल और ग्राइंडर, mr: पिलर ड्रिल व ग्राइंडर, ta: 'பில்லர் டிரில், கிரைண்டர்' }
  Cutting tools and gauges: { hi: कटिंग टूल और गेज, mr: कटिंग टूल व गेज, ta: 'வெட்டுக் கருவிகள், அளவிகள்' }
  Lathe work: { hi: खराद का काम, mr: लेथचे काम, ta: லேத் வேலை }
  hour: { hi: घंटा, mr: तास, ta: மணிநேரம் }
