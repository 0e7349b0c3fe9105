name: Common service centre
aliases: >-
  CSC, center, cyber cafe, internet, online forms, jan seva kendra, e-mitra, maha e-seva, e-sevai,
  bank mitra, money transfer, साइबर कैफ़े, सीएससी, महा ई-सेवा
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# computer', other: '# computers' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 12500 }
  - { units: 2, ownerPay: 14500 }
  - { units: 3, ownerPay: 15000 }

assets:
  - { name: Computer, kind: computers, rate: 38000, first: 1, each: 1 }
  - { name: 'Printer, scanner and laminator', kind: computers, rate: 24000, first: 1, each: 0.5 }
  - { name: Fingerprint reader and camera, kind: computers, rate: 6000, first: 1, each: 1 }
  - { name: Inverter and battery, kind: electrification, rate: 20000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 14000, first: 1, each: 0.5 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Online application, unit: job, price: 60, cost: 5, per: month, first: 260, each: 200 }
  - { name: Bill payment or cash withdrawal, unit: job, price: 10, cost: 0, per: month, first: 400, each: 200 }
  - { name: Prints and copies, unit: page, price: 4, cost: 1.2, per: month, first: 1500, each: 900 }
staff:
  - { name: Computer operator, pay: 10000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500, each: 500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 800, each: 400 }
  - { name: Internet and software, kind: other, basis: monthly, first: 1000, each: 200 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 500, each: 300 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 400, each: 100 }

days: { stock: 20, debtors: 10, creditors: 0 }
loan: { months: 60 }

nature: online applications, certificates, bill payments and printing
market: >-
  Customers are villagers, students and pensioners who would otherwise travel to the block office.
process: >-
  The operator checks a customer’s papers, files the application or payment on the portal, and
  gives a receipt. Only the centre’s own fee is counted as sales.
risks: >-
  Portals and commissions change, so the centre offers many services. An inverter and a second
  internet line cover outages.
licences: [shop, csc]
questions: [villages, rivals, place]

words:
  Common service centre: { hi: जन सेवा केंद्र, mr: आपले सरकार सेवा केंद्र, ta: இ-சேவை மையம் }
  '# computer': { hi: '# कंप्यूटर', mr: '# संगणक', ta: '# கணினி' }
  '# computers': { hi: '# कंप्यूटर', mr: '# संगणक', ta: '# கணினிகள்' }
  Printer, scanner and laminator: { hi: 'प्रिंटर, स्कैनर और लैमिनेटर', mr: 'प्रिंटर, स्कॅनर व लॅमिनेटर', ta: 'பிரிண்டர், ஸ்கேனர், லேமினேட்டர்' }
  Fingerprint reader and camera: { hi: फ़िंगरप्रिंट मशीन और कैमरा, mr: फिंगरप्रिंट यंत्र व कॅमेरा, ta: 'கைரேகைக் கருவி, கேமரா' }
  Online application: { hi: ऑनलाइन आवेदन, mr: ऑनलाइन अर्ज, ta: ஆன்லைன் விண்ணப்பம் }
  Bill payment or cash withdrawal: { hi: बिल भुगतान या नकद निकासी, mr: बिल भरणा किंवा रोख काढणे, ta: 'பில் செலுத்துதல், பணம் எடுத்தல்' }
  Prints and copies: { hi: प्रिंट और फ़ोटोकॉपी, mr: प्रिंट व झेरॉक्स, ta: 'பிரிண்ட், நகல்' }
  Computer operator: { hi: कंप्यूटर ऑपरेटर, mr: संगणक ऑपरेटर, ta: கணினி ஆபரேட்டர் }
  page: { hi: पेज, mr: पान, ta: பக்கம் }
