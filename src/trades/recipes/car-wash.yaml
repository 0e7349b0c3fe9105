name: Car wash
aliases: >-
  bike wash, vehicle washing, water service station, gadi dhulai, गाड़ी धुलाई, वॉशिंग सेंटर,
  வாட்டர் சர்வீஸ்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# bay', other: '# bays' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 15500 }
  - { units: 2, ownerPay: 24500 }
  - { units: 3, ownerPay: 32500 }

assets:
  - { name: Pressure washer and foam tank, kind: machinery, rate: 45000, first: 1, each: 1 }
  - { name: 'Ramp, drain and roof', kind: building, rate: 65000, first: 1, each: 1 }
  - { name: Air compressor, kind: machinery, rate: 25000, first: 1 }
  - { name: Vacuum cleaner and polisher, kind: machinery, rate: 22000, first: 1, each: 0.5 }
  - { name: Water tank and pump, kind: machinery, rate: 20000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 18000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Car wash, unit: vehicle, price: 300, cost: 35, per: month, first: 105, each: 75 }
  - { name: Two-wheeler wash, unit: vehicle, price: 80, cost: 10, per: month, first: 160, each: 80 }
  - { name: Interior cleaning and polish, unit: vehicle, price: 1200, cost: 300, per: month, first: 6, each: 4 }
staff:
  - { name: Worker, pay: 10000, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 6000, each: 2500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 2500, each: 1600 }
  - { name: Water, kind: power, basis: monthlyWithOutput, first: 1500, each: 1000 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 500 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 20, debtors: 0, creditors: 0 }
loan: { months: 60 }

nature: washing and polishing of cars and two-wheelers
market: Customers are vehicle owners and taxi drivers on the road that it faces.
process: >-
  A vehicle is rinsed, foamed, washed and dried on the ramp, and its inside is vacuumed. Waste
  water passes through a settling pit.
risks: Rainy weeks are slow, and interior cleaning helps to fill them. A tank covers water cuts.
licences: [shop, pollution]
questions: [place, rivals, edge]

words:
  Car wash: { hi: कार वॉश, mr: कार वॉश, ta: கார் வாஷ் }
  Pressure washer and foam tank: { hi: प्रेशर वॉशर और फ़ोम टैंक, mr: प्रेशर वॉशर व फोम टँक, ta: 'பிரஷர் வாஷர், நுரைத் தொட்டி' }
  Ramp, drain and roof: { hi: 'रैंप, नाली और छत', mr: 'रॅम्प, गटार व छप्पर', ta: 'சாய்தளம், வடிகால், கூரை' }
  Vacuum cleaner and polisher: { hi: वैक्यूम क्लीनर और पॉलिशर, mr: व्हॅक्यूम क्लीनर व पॉलिशर, ta: 'வேக்கம் கிளீனர், பாலிஷர்' }
  Two-wheeler wash: { hi: दोपहिया की धुलाई, mr: दुचाकी धुलाई, ta: இருசக்கர வாகனம் கழுவுதல் }
  Interior cleaning and polish: { hi: अंदर की सफ़ाई और पॉलिश, mr: आतील स्वच्छता व पॉलिश, ta: 'உள் சுத்தம், பாலிஷ்' }
