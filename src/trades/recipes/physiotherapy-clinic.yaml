name: Physiotherapy clinic
aliases: physio, rehabilitation, pain clinic, இயன்முறை
group: health
activity: service
industry: Healthcare
pmegp: unclear
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# beds', count: 2 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 21500 }
  - { units: 2, ownerPay: 27000 }

assets:
  - { name: Electrotherapy machines, kind: machinery, rate: 65000, first: 1, each: 1 }
  - { name: Traction and exercise equipment, kind: machinery, rate: 65000, first: 1 }
  - { name: Treatment bed, kind: furniture, rate: 10000, first: 2, each: 2 }
  - { name: Interior work, kind: furniture, rate: 40000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 21000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 15000, first: 1 }
products:
  - { name: Clinic session, unit: patient, price: 300, cost: 15, per: month, first: 130, each: 100 }
  - { name: Home visit, unit: patient, price: 500, cost: 60, per: month, first: 20, each: 16 }
staff:
  - { name: Physiotherapist, pay: 22000, first: 0, each: 1 }
  - { name: Part-time helper, pay: 4500, first: 1, partTime: true }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 7000, each: 3000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 1500, each: 900 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 400 }
  - { name: Advertising, kind: selling, basis: monthly, first: 1000, each: 300 }
  - { name: Insurance, kind: other, basis: monthly, first: 300, each: 200 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 200 }

days: { stock: 20, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: treatment of pain and injury, by a qualified physiotherapist
market: Patients are older people and those recovering from injury or surgery.
process: >-
  A patient is assessed and given a course of exercise and electrotherapy, at the clinic or at
  home.
risks: >-
  A practice builds slowly, and home visits fill spare hours. The therapist carries indemnity
  insurance.
licences: [clinic, physio]
questions: [doctors, rivals, homes]

words:
  Physiotherapy clinic: { hi: फ़िज़ियोथेरेपी क्लिनिक, mr: फिजिओथेरपी क्लिनिक, ta: பிசியோதெரபி கிளினிக் }
  '# beds': { hi: '# बेड', mr: '# बेड', ta: '# படுக்கைகள்' }
  Electrotherapy machines: { hi: इलेक्ट्रोथेरेपी मशीनें, mr: इलेक्ट्रोथेरपी मशीन, ta: மின் சிகிச்சைக் கருவிகள் }
  Traction and exercise equipment: { hi: ट्रैक्शन और कसरत के उपकरण, mr: ट्रॅक्शन व व्यायामाची उपकरणे, ta: 'இழுவை, உடற்பயிற்சிக் கருவிகள்' }
  Treatment bed: { hi: इलाज का बेड, mr: उपचाराचा बेड, ta: சிகிச்சைப் படுக்கை }
  Clinic session: { hi: क्लिनिक में इलाज, mr: क्लिनिकमध्ये उपचार, ta: கிளினிக்கில் சிகிச்சை }
  Home visit: { hi: घर पर इलाज, mr: घरी उपचार, ta: வீட்டில் சிகிச்சை }
  Physiotherapist: { hi: फ़िज़ियोथेरेपिस्ट, mr: फिजिओथेरपिस्ट, ta: பிசியோதெரபிஸ்ட் }
