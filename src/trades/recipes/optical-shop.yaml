name: Optical shop
aliases: spectacles, glasses, chashma, optician, ஆப்டிக்கல்ஸ்
group: shops
activity: trading
industry: Healthcare
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 150 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 20500 }

assets:
  - { name: Eye-testing machine and lens set, kind: machinery, rate: 190000, first: 1 }
  - { name: Display counters, kind: furniture, rate: 85000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 21000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 10000, first: 1 }
goods:
  - { name: Spectacles, marginPct: 55, first: 100000 }
  - { name: Sunglasses, marginPct: 40, first: 12000 }
staff:
  - { name: Visiting optometrist, pay: 10000, first: 1, partTime: true }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 7000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1500 }
  - { name: Advertising, kind: selling, basis: monthly, first: 1200 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 600 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 150 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900 }

days: { stock: 90, debtors: 0, creditors: 25 }
loan: { months: 60 }

nature: eye testing and spectacles
market: >-
  Customers are pupils, office workers and older people, some with an eye doctor’s prescription.
process: >-
  An optometrist tests the eyes. Lenses are ordered from a laboratory, fitted to the chosen frame
  and checked.
risks: Frames date, so lots are small. Signs of disease are referred to an eye doctor.
licences: [shop]
questions: [doctors, shops, homes]

words:
  Optical shop: { hi: चश्मे की दुकान, mr: चष्म्याचे दुकान, ta: கண்ணாடிக் கடை }
  Eye-testing machine and lens set: { hi: आँख जाँचने की मशीन और लेंस सेट, mr: डोळे तपासणी मशीन व लेन्स संच, ta: 'கண் பரிசோதனைக் கருவி, லென்ஸ் செட்' }
  Spectacles: { hi: चश्मे, mr: चष्मे, ta: மூக்குக் கண்ணாடிகள் }
  Sunglasses: { hi: धूप के चश्मे, mr: गॉगल, ta: குளிர் கண்ணாடிகள் }
  Visiting optometrist: { hi: विज़िटिंग ऑप्टोमेट्रिस्ट, mr: व्हिजिटिंग ऑप्टोमेट्रिस्ट, ta: வருகைக் கண் பரிசோதகர் }
