name: Coaching centre
aliases: tuition classes, center, tutorial, shikavani, ट्यूशन, क्लासेस, பயிற்சி மையம்
group: services
activity: service
industry: Education
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# classroom', other: '# classrooms' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 14500 }
  - { units: 2, ownerPay: 17000 }
  - { units: 3, ownerPay: 20000 }

assets:
  - { name: Desk with bench, kind: furniture, rate: 4000, first: 8, each: 8 }
  - { name: 'Board, fans and lights', kind: furniture, rate: 12000, first: 1, each: 1 }
  - { name: Computer and printer, kind: computers, rate: 45000, first: 1 }
  - { name: Inverter and battery, kind: electrification, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 13500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Tuition, unit: monthly fee, price: 700, cost: 40, per: year, first: 480, each: 420 }
staff:
  - { name: Teacher, pay: 14000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4500, each: 3500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 700, each: 500 }
  - { name: Advertising, kind: selling, basis: monthly, first: 800, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 300 }

days: { stock: 0, debtors: 15, creditors: 0 }
loan: { months: 60 }

nature: tuition for school pupils, in batches
market: Pupils come from nearby schools. Fees are counted for ten months of the year.
process: >-
  Pupils are taught in batches before and after school, with weekly tests and reports to parents.
risks: >-
  Enrolment follows results, so batches are kept small. Instalments for the holidays are saved
  from term-time fees.
licences: [shop, coaching]
questions: [schools, rivals, edge]

words:
  Coaching centre: { hi: कोचिंग सेंटर, mr: शिकवणी वर्ग, ta: டியூஷன் மையம் }
  '# classroom': { hi: '# कक्षा', mr: '# वर्गखोली', ta: '# வகுப்பறை' }
  '# classrooms': { hi: '# कक्षाएँ', mr: '# वर्गखोल्या', ta: '# வகுப்பறைகள்' }
  Desk with bench: { hi: डेस्क और बेंच, mr: डेस्क व बाक, ta: 'மேசை, பெஞ்ச்' }
  Board, fans and lights: { hi: 'बोर्ड, पंखे और लाइटें', mr: 'फळा, पंखे व दिवे', ta: 'பலகை, மின்விசிறி, விளக்குகள்' }
  Tuition: { hi: ट्यूशन, mr: शिकवणी, ta: டியூஷன் }
