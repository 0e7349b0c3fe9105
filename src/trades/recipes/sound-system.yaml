name: DJ and sound system
aliases: loudspeaker, mike set, light and sound, लाउडस्पीकर, மைக் செட், சவுண்ட் சர்வீஸ்
group: services
activity: service
industry: Entertainment
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# set', other: '# sets' }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 13500 }
  - { units: 2, ownerPay: 13500 }

assets:
  - { name: Speakers, kind: machinery, rate: 110000, first: 1, each: 1 }
  - { name: 'Amplifiers, mixer and microphones', kind: machinery, rate: 75000, first: 1, each: 1 }
  - { name: 'Lights, cables and stabiliser', kind: machinery, rate: 40000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 4500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Wedding or large function, unit: event, price: 8000, cost: 0, per: year, first: 40, each: 34 }
  - { name: Small function, unit: event, price: 2500, cost: 0, per: year, first: 55, each: 45 }
staff:
  - { name: Machine operator, pay: 11000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 1500, each: 500 }
  - { name: Day labour, kind: other, basis: percentOfSales, first: 12 }
  - { name: Transport and delivery, kind: selling, basis: percentOfSales, first: 16 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1800, each: 1800 }
  - { name: Insurance, kind: other, basis: monthly, first: 300, each: 300 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 0, debtors: 5, creditors: 0 }
loan: { months: 60 }

nature: hire of loudspeakers, lights and a DJ for functions
market: Customers are families, temples, schools and organisers of meetings.
process: >-
  A booking is taken with an advance. The set is carried, wired and run by the owner with day
  labour, and tested on its return.
risks: >-
  Noise rules limit hours and volume, and the host obtains the permit. A stabiliser protects the
  amplifiers.
licences: [shop, noise]
questions: [villages, rivals, season]

words:
  DJ and sound system: { hi: डीजे और साउंड सिस्टम, mr: डीजे व साउंड सिस्टीम, ta: 'ஒலி, ஒளி அமைப்பு' }
  Speakers: { hi: स्पीकर, mr: स्पीकर, ta: ஸ்பீக்கர்கள் }
  Amplifiers, mixer and microphones: { hi: 'एम्प्लीफ़ायर, मिक्सर और माइक', mr: 'ॲम्प्लिफायर, मिक्सर व माइक', ta: 'ஆம்ப்ளிஃபையர், மிக்சர், மைக்' }
  Lights, cables and stabiliser: { hi: 'लाइटें, केबल और स्टेबलाइज़र', mr: 'लाइट, केबल व स्टॅबिलायझर', ta: 'விளக்குகள், கேபிள், ஸ்டெபிலைசர்' }
