name: Dental clinic
aliases: dentist, dant doctor, pal maruthuvam, दंत चिकित्सक, डेंटल, டென்டல்
group: health
activity: service
industry: Healthcare
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# chair', other: '# chairs' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 36500 }
  - { units: 2, ownerPay: 39500 }

assets:
  - { name: Dental chair with compressor, kind: machinery, rate: 240000, first: 1, each: 1 }
  - { name: X-ray and sensor, kind: machinery, rate: 190000, first: 1 }
  - { name: Autoclave, kind: machinery, rate: 45000, first: 1 }
  - { name: Instruments, kind: machinery, rate: 85000, first: 1, each: 1 }
  - { name: Interior work, kind: furniture, rate: 130000, first: 1 }
  - { name: Air conditioner, kind: electrification, rate: 38000, first: 1, each: 1 }
  - { name: Computer, kind: computers, rate: 40000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 36000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 30000, first: 1 }
products:
  - { name: Check-up, unit: patient, price: 200, cost: 20, per: month, first: 90, each: 55 }
  - { name: 'Filling, cleaning or extraction', unit: patient, price: 900, cost: 180, per: month, first: 55, each: 38 }
  - { name: Root canal or crown, unit: patient, price: 3500, cost: 1100, per: month, first: 20, each: 13 }
staff:
  - { name: Dentist, pay: 32000, first: 0, each: 1 }
  - { name: Clinic assistant, pay: 10000, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 12000, each: 4000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 3500, each: 2000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 2000, each: 1200 }
  - { name: Insurance, kind: other, basis: monthly, first: 700, each: 400 }
  - { name: Advertising, kind: selling, basis: monthly, first: 1500, each: 500 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 1500, each: 500 }
  - { name: Biomedical waste collection, kind: other, basis: monthly, first: 1200 }

days: { stock: 45, debtors: 0, creditors: 15 }
loan: { months: 60, moratorium: 6 }

nature: check-ups, fillings, root canals and crowns, by a qualified dentist
market: Patients come from the town and nearby villages, mostly by word of mouth.
process: >-
  A patient is examined, X-rayed if needed and told the cost. Instruments are sterilised after
  each patient, and an outside laboratory makes the crowns.
risks: >-
  A practice builds slowly, so the loan starts with a moratorium. The dentist carries indemnity
  insurance.
licences: [clinic, dentist]
questions: [homes, rivals, place]

words:
  Dental clinic: { hi: दाँतों का क्लिनिक, mr: दातांचा दवाखाना, ta: பல் மருத்துவமனை }
  Dental chair with compressor: { hi: कंप्रेसर के साथ डेंटल चेयर, mr: कॉम्प्रेसरसह डेंटल चेअर, ta: கம்ப்ரசருடன் பல் சிகிச்சை நாற்காலி }
  X-ray and sensor: { hi: एक्स-रे और सेंसर, mr: एक्स-रे व सेन्सर, ta: 'எக்ஸ்-ரே, சென்சார்' }
  Autoclave: { hi: ऑटोक्लेव, mr: ऑटोक्लेव्ह, ta: ஆட்டோகிளேவ் }
  Instruments: { hi: उपकरण, mr: उपकरणे, ta: கருவிகள் }
  Air conditioner: { hi: एसी, mr: एसी, ta: ஏசி }
  Check-up: { hi: जाँच, mr: तपासणी, ta: பரிசோதனை }
  Filling, cleaning or extraction: { hi: 'फ़िलिंग, सफ़ाई या दाँत निकालना', mr: 'फिलिंग, सफाई किंवा दात काढणे', ta: 'அடைத்தல், சுத்தம், பல் எடுத்தல்' }
  Root canal or crown: { hi: रूट कैनाल या कैप, mr: रूट कॅनाल किंवा कॅप, ta: 'வேர் சிகிச்சை, கேப்' }
  Dentist: { hi: दाँतों के डॉक्टर, mr: दंतवैद्य, ta: பல் மருத்துவர் }
  Clinic assistant: { hi: क्लिनिक सहायक, mr: दवाखान्यातील सहायक, ta: கிளினிக் உதவியாளர் }
  Biomedical waste collection: { hi: मेडिकल कचरा उठवाना, mr: वैद्यकीय कचरा संकलन, ta: மருத்துவக் கழிவு அகற்றல் }
