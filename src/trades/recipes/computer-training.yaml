name: Computer training centre
aliases: >-
  computer class, institute, center, Tally, typing, MS-CIT, कॉम्प्युटर क्लास, கம்ப்யூட்டர் சென்டர்
group: services
activity: service
industry: Education
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# computers', count: 5 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 16000 }
  - { units: 2, ownerPay: 19500 }
  - { units: 3, ownerPay: 22500 }

assets:
  - { name: Computer, kind: computers, rate: 28000, first: 5, each: 5 }
  - { name: Computer desk and chair, kind: furniture, rate: 4000, first: 5, each: 5 }
  - { name: Inverter and battery, kind: electrification, rate: 28000, first: 1, each: 0.5 }
  - { name: Counter and furniture, kind: furniture, rate: 15000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 15000, first: 1 }
products:
  - { name: Computer course, unit: monthly fee, price: 1200, cost: 200, per: month, first: 36, each: 28 }
staff:
  - { name: Teacher, pay: 12000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 2000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1500, each: 1200 }
  - { name: Internet and software, kind: other, basis: monthly, first: 1500, each: 700 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 700 }
  - { name: Advertising, kind: selling, basis: monthly, first: 1000, each: 400 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 100 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 500, each: 100 }

days: { stock: 0, debtors: 15, creditors: 0 }
loan: { months: 60 }

nature: short courses in office software, typing and accounts
market: Students are school leavers and job seekers.
process: >-
  Students practise in one-hour batches, one to a computer, and sit the certifying body’s test.
  Its fee is in the cost of a course.
risks: >-
  Courses date quickly and are reviewed each year. An inverter keeps classes going through power
  cuts.
licences: [shop]
questions: [schools, rivals, edge]

words:
  Computer training centre: { hi: कंप्यूटर ट्रेनिंग सेंटर, mr: संगणक प्रशिक्षण केंद्र, ta: கணினிப் பயிற்சி மையம் }
  '# computers': { hi: '# कंप्यूटर', mr: '# संगणक', ta: '# கணினிகள்' }
  Computer desk and chair: { hi: कंप्यूटर की मेज़-कुर्सी, mr: संगणकाचे टेबल-खुर्ची, ta: 'கணினி மேசை, நாற்காலி' }
  Computer course: { hi: कंप्यूटर कोर्स, mr: संगणक कोर्स, ta: கணினிப் பயிற்சி }
