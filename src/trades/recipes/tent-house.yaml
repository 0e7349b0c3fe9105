name: Tent house
aliases: >-
  shamiana, pandal, mandap, chairs on rent, bichayat, samiyana, शामियाना, पंडाल, बिछायत, ஷாமியானா
group: services
activity: service
industry: Entertainment
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# guests at a time', count: 200 }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 12500 }
  - { units: 2, ownerPay: 13000 }
  - { units: 4, ownerPay: 20000 }

assets:
  - { name: 'Tents, curtains and poles', kind: machinery, rate: 95000, first: 1, each: 1 }
  - { name: Plastic chair, kind: furniture, rate: 450, first: 120, each: 120 }
  - { name: 'Tables, mats and bedding', kind: furniture, rate: 45000, first: 1, each: 1 }
  - { name: Vessels and utensils, kind: machinery, rate: 40000, first: 1, each: 1 }
  - { name: Lights and fans, kind: electrification, rate: 20000, first: 1, each: 1 }
  - { name: Rent advance, kind: deposits, rate: 9000, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 5000, first: 1 }
products:
  - { name: Wedding or large function, unit: event, price: 16000, cost: 0, per: year, first: 22, each: 20 }
  - { name: Small function, unit: event, price: 3500, cost: 0, per: year, first: 48, each: 30 }
staff:
  - { name: Helper, pay: 10000, first: 0.5, each: 0.5 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3000, each: 2000 }
  - { name: Day labour, kind: other, basis: percentOfSales, first: 20 }
  - { name: Transport and delivery, kind: selling, basis: percentOfSales, first: 10 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 2500, each: 2500 }
  - { name: Insurance, kind: other, basis: monthly, first: 400, each: 400 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 0, debtors: 15, creditors: 0 }
loan: { months: 60 }

nature: hire of tents, chairs, bedding and vessels for functions
market: >-
  Customers are families holding weddings and other functions, and organisers of meetings and
  festivals.
process: >-
  A booking is taken with an advance. Day labourers carry and put up the goods, which are counted
  back, washed and stored.
risks: >-
  Most income comes in the wedding months, and instalments must be saved from it. Advances cover
  breakage, and the stock is insured against fire.
licences: [shop]
questions: [villages, rivals, season]

words:
  Tent house: { hi: टेंट हाउस, mr: मंडप डेकोरेटर्स, ta: 'பந்தல், பாத்திர வாடகை' }
  '# guests at a time': { hi: 'एक बार में # मेहमान', mr: 'एका वेळी # पाहुणे', ta: 'ஒரே நேரத்தில் # விருந்தினர்கள்' }
  Tents, curtains and poles: { hi: 'टेंट, पर्दे और पाइप', mr: 'मंडप, पडदे व खांब', ta: 'பந்தல், திரைகள், கம்பங்கள்' }
  Plastic chair: { hi: प्लास्टिक कुर्सी, mr: प्लास्टिक खुर्ची, ta: பிளாஸ்டிக் நாற்காலி }
  Tables, mats and bedding: { hi: 'मेज़ें, दरियाँ और बिस्तर', mr: 'टेबले, सतरंज्या व गाद्या', ta: 'மேசைகள், பாய்கள், படுக்கைகள்' }
  Lights and fans: { hi: लाइटें और पंखे, mr: दिवे व पंखे, ta: 'விளக்குகள், மின்விசிறிகள்' }
