name: Shuttering and centring hire
aliases: centering plates, scaffolding, formwork, sentring, सेंटरिंग
group: services
activity: service
industry: Construction
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# plates', count: 200 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 3000, partTime: true }
  - { units: 2, ownerPay: 5000, partTime: true }
  - { units: 4, ownerPay: 10000 }

assets:
  - { name: Steel plate, kind: machinery, rate: 1300, first: 200, each: 200 }
  - { name: Steel prop, kind: machinery, rate: 1000, first: 100, each: 100 }
  - { name: Rent advance, kind: deposits, rate: 6000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 4000, first: 1 }
products:
  - { name: Hire for one roof, unit: job, price: 18000, cost: 0, per: year, first: 15, each: 14 }
staff:
  - { name: Helper, pay: 10000, first: 0, each: 0.34 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2000, each: 1200 }
  - { name: Day labour, kind: other, basis: percentOfSales, first: 6 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1200, each: 1200 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 3 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 150 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 100 }

days: { stock: 0, debtors: 30, creditors: 0 }
loan: { months: 60 }

nature: hire of steel plates and props for casting roofs
market: Customers are masons, small contractors and families building their own homes.
process: >-
  Plates and props are counted out against a deposit and charged by the day. The hirer carries
  them. They are cleaned and oiled on their return.
risks: Building slows in the rains. Deposits and marked plates guard against loss.
licences: [shop]
questions: [builders, rivals, villages]

words:
  Shuttering and centring hire: { hi: शटरिंग किराये पर, mr: सेंट्रिंग साहित्य भाड्याने, ta: சென்ட்ரிங் பொருட்கள் வாடகை }
  '# plates': { hi: '# प्लेटें', mr: '# प्लेटा', ta: '# தகடுகள்' }
  Steel plate: { hi: लोहे की प्लेट, mr: लोखंडी प्लेट, ta: இரும்புத் தகடு }
  Steel prop: { hi: लोहे का जैक, mr: लोखंडी जॅक, ta: இரும்பு முட்டு }
  Hire for one roof: { hi: एक छत का किराया, mr: एका स्लॅबचे भाडे, ta: ஒரு கூரைக்கான வாடகை }
