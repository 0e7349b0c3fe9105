name: Beauty parlour
aliases: >-
  beauty parlor, ladies salon, makeup, facial, mehndi, beautician, azhagu nilayam, मेकअप, பியூட்டி
  பார்லர்
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# chair', other: '# chairs' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 14000 }
  - { units: 2, ownerPay: 18500 }
  - { units: 4, ownerPay: 25000 }

assets:
  - { name: Parlour chair with mirror, kind: furniture, rate: 18000, first: 1, each: 1 }
  - { name: Facial bed and steamer, kind: machinery, rate: 18000, first: 1, each: 0.5 }
  - { name: 'Dryer, straightener and tools', kind: machinery, rate: 12000, first: 1, each: 0.5 }
  - { name: Hair-wash station, kind: machinery, rate: 16000, first: 0, each: 0.5 }
  - { name: Interior work, kind: furniture, rate: 25000, first: 1, each: 0.5 }
  - { name: Rent advance, kind: deposits, rate: 10500, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: 'Threading, waxing or haircut', unit: customer, price: 100, cost: 15, per: month, first: 130, each: 90 }
  - { name: Facial or hair treatment, unit: customer, price: 550, cost: 170, per: month, first: 24, each: 20 }
  - { name: Bridal make-up, unit: order, price: 5000, cost: 1200, per: year, first: 10, each: 7 }
staff:
  - { name: Beautician, pay: 10000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 3500, each: 1300 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 900, each: 500 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 300, each: 150 }
  - { name: Insurance, kind: other, basis: monthly, first: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 800, each: 300 }

days: { stock: 45, debtors: 0, creditors: 10 }
loan: { months: 60 }

nature: threading, facials, hair care and bridal make-up
market: >-
  Customers are women of the neighbourhood, who return every few weeks. Bridal bookings come in
  the wedding months.
process: >-
  Customers book or walk in. The service and its price are agreed, and tools and towels are
  cleaned before the next customer.
risks: >-
  Skin reactions are avoided by patch tests and branded products. Everyday services carry the
  parlour between wedding seasons.
licences: [shop]
questions: [homes, rivals, edge]

words:
  Beauty parlour: { hi: ब्यूटी पार्लर, mr: ब्युटी पार्लर, ta: அழகு நிலையம் }
  Parlour chair with mirror: { hi: शीशे के साथ पार्लर कुर्सी, mr: आरशासह पार्लर खुर्ची, ta: கண்ணாடியுடன் பார்லர் நாற்காலி }
  Facial bed and steamer: { hi: फ़ेशियल बेड और स्टीमर, mr: फेशियल बेड व स्टीमर, ta: 'ஃபேஷியல் படுக்கை, ஸ்டீமர்' }
  Dryer, straightener and tools: { hi: 'ड्रायर, स्ट्रेटनर और औज़ार', mr: 'ड्रायर, स्ट्रेटनर व साधने', ta: 'டிரையர், ஸ்ட்ரெயிட்னர், கருவிகள்' }
  Hair-wash station: { hi: बाल धोने का स्टेशन, mr: केस धुण्याचे स्टेशन, ta: முடி கழுவும் இடம் }
  Threading, waxing or haircut: { hi: 'थ्रेडिंग, वैक्सिंग या बाल कटाई', mr: 'थ्रेडिंग, वॅक्सिंग किंवा केस कापणे', ta: 'த்ரெடிங், வேக்சிங், முடி வெட்டுதல்' }
  Facial or hair treatment: { hi: फ़ेशियल या हेयर ट्रीटमेंट, mr: फेशियल किंवा हेअर ट्रीटमेंट, ta: 'ஃபேஷியல், முடி சிகிச்சை' }
  Bridal make-up: { hi: दुल्हन का मेकअप, mr: वधूचा मेकअप, ta: மணப்பெண் அலங்காரம் }
  Beautician: { hi: ब्यूटीशियन, mr: ब्युटिशियन, ta: அழகுக்கலைஞர் }
  customer: { hi: ग्राहक, mr: ग्राहक, ta: வாடிக்கையாளர் }
