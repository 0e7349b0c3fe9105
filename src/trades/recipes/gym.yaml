name: Gym
aliases: fitness, health club, vyayamshala, व्यायामशाला, फ़िटनेस, ஜிம்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# sq ft', count: 500 }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 2, ownerPay: 18500 }
  - { units: 3, ownerPay: 23000 }
  - { units: 4, ownerPay: 27500 }

assets:
  - { name: Weight machine, kind: machinery, rate: 42000, first: 3, each: 3 }
  - { name: Treadmill or cycle, kind: machinery, rate: 60000, first: 1, each: 1 }
  - { name: 'Weights, bars and benches', kind: machinery, rate: 55000, first: 1, each: 1 }
  - { name: 'Flooring, mirrors and fans', kind: furniture, rate: 45000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 22500, first: 1, each: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 20000, first: 1 }
products:
  - { name: Membership, unit: monthly fee, price: 800, cost: 0, per: month, first: 50, each: 45 }
  - { name: Personal training, unit: monthly fee, price: 2000, cost: 0, per: month, first: 2, each: 2 }
staff:
  - { name: Trainer, pay: 13000, first: 0, each: 1 }
  - { name: Part-time helper, pay: 4000, first: 1, partTime: true }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 7500, each: 7000 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2200, each: 2000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1200, each: 1200 }
  - { name: Advertising, kind: selling, basis: monthly, first: 1200, each: 500 }
  - { name: Insurance, kind: other, basis: monthly, first: 150, each: 150 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 300 }

days: { stock: 0, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: weight training and fitness for members
market: Members are young people and office workers who live within about 2 km.
process: >-
  Members pay in advance and train in morning and evening batches under a trainer. The machines
  are cleaned daily and serviced monthly.
risks: >-
  Many members leave within months, so longer plans cost less. A trainer is always present, and
  new members declare their health.
licences: [shop]
questions: [homes, rivals, offices]

words:
  Gym: { hi: जिम, mr: व्यायामशाळा, ta: உடற்பயிற்சிக் கூடம் }
  Weight machine: { hi: वेट मशीन, mr: वेट मशीन, ta: எடைப் பயிற்சி இயந்திரம் }
  Treadmill or cycle: { hi: ट्रेडमिल या साइकिल, mr: ट्रेडमिल किंवा सायकल, ta: 'டிரெட்மில், சைக்கிள்' }
  Weights, bars and benches: { hi: 'वज़न, रॉड और बेंच', mr: 'वजने, बार व बाक', ta: 'எடைகள், கம்பிகள், பெஞ்சுகள்' }
  Flooring, mirrors and fans: { hi: 'फ़र्श, शीशे और पंखे', mr: 'फरशी, आरसे व पंखे', ta: 'தரை, கண்ணாடிகள், மின்விசிறிகள்' }
  Membership: { hi: सदस्यता, mr: सदस्यत्व, ta: உறுப்பினர் சேர்க்கை }
  Personal training: { hi: पर्सनल ट्रेनिंग, mr: वैयक्तिक प्रशिक्षण, ta: தனிப் பயிற்சி }
  Trainer: { hi: ट्रेनर, mr: प्रशिक्षक, ta: பயிற்சியாளர் }
