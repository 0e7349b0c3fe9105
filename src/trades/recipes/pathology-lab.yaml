name: Pathology lab
aliases: blood test, diagnostic centre, laboratory, khoon janch, खून जाँच, रक्त तपासणी, லேப்
group: health
activity: service
industry: Healthcare
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# machines', count: 2 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 21000 }

assets:
  - { name: Blood cell counter, kind: machinery, rate: 270000, first: 1 }
  - { name: Biochemistry analyser, kind: machinery, rate: 120000, first: 1 }
  - { name: Microscope and centrifuge, kind: machinery, rate: 50000, first: 1 }
  - { name: Refrigerator, kind: machinery, rate: 18000, first: 1 }
  - { name: Computer and printer, kind: computers, rate: 48000, first: 1 }
  - { name: Inverter and battery, kind: electrification, rate: 30000, first: 1 }
  - { name: Interior work, kind: furniture, rate: 70000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 24000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 30000, first: 1 }
products:
  - { name: Routine tests, unit: patient, price: 350, cost: 105, per: month, first: 340 }
  - { name: 'Special tests, sent out', unit: patient, price: 900, cost: 560, per: month, first: 45 }
staff:
  - { name: Technician, pay: 12000, first: 1 }
  - { name: Visiting pathologist, pay: 18000, first: 1, partTime: true }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 8000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 3000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 3500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1500 }
  - { name: Insurance, kind: other, basis: monthly, first: 300 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1800 }
  - { name: Biomedical waste collection, kind: other, basis: monthly, first: 1200 }

days: { stock: 30, debtors: 10, creditors: 20 }
loan: { months: 60, moratorium: 6 }

nature: routine blood and urine tests
market: Patients come from nearby clinics, and for regular sugar and thyroid checks.
process: >-
  Samples are labelled, tested with daily controls, and reported under a pathologist’s signature.
  Special tests go to a larger laboratory.
risks: >-
  Wrong results are guarded against by controls and service contracts. Reagents are kept cold,
  with an inverter.
licences: [clinic, pathologist]
questions: [doctors, rivals, homes]

words:
  Pathology lab: { hi: पैथोलॉजी लैब, mr: पॅथॉलॉजी लॅब, ta: ரத்தப் பரிசோதனை நிலையம் }
  Blood cell counter: { hi: ब्लड सेल काउंटर, mr: ब्लड सेल काउंटर, ta: ரத்த அணு எண்ணி }
  Biochemistry analyser: { hi: बायोकेमिस्ट्री एनालाइज़र, mr: बायोकेमिस्ट्री ॲनालायझर, ta: உயிர்வேதியியல் பகுப்பி }
  Microscope and centrifuge: { hi: माइक्रोस्कोप और सेंट्रीफ़्यूज, mr: सूक्ष्मदर्शक व सेंट्रीफ्यूज, ta: 'நுண்ணோக்கி, சென்ட்ரிஃபியூஜ்' }
  Routine tests: { hi: सामान्य जाँचें, mr: नेहमीच्या तपासण्या, ta: வழக்கமான பரிசோதனைகள் }
  Special tests, sent out: { hi: बाहर भेजी जाने वाली जाँचें, mr: बाहेर पाठवलेल्या तपासण्या, ta: வெளியே அனுப்பும் பரிசோதனைகள் }
  Visiting pathologist: { hi: विज़िटिंग पैथोलॉजिस्ट, mr: व्हिजिटिंग पॅथॉलॉजिस्ट, ta: வருகை நோயியல் மருத்துவர் }
  Biomedical waste collection: { hi: मेडिकल कचरा उठवाना, mr: वैद्यकीय कचरा संकलन, ta: மருத்துவக் கழிவு அகற்றல் }
