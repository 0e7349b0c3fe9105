name: Catering
aliases: caterer, halwai, wedding cook, samayal, आचारी, சமையல் ஒப்பந்தம்
group: food
activity: service
industry: Food
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { other: '# guests at a time', count: 300 }
workers: { one: '# helper', other: '# helpers' }
sizes:
  - { units: 1, ownerPay: 17000 }
  - { units: 2, ownerPay: 17000 }

assets:
  - { name: Large cooking vessels, kind: machinery, rate: 65000, first: 1, each: 1 }
  - { name: Gas range, kind: machinery, rate: 7000, first: 3, each: 3 }
  - { name: Serving counters and plates, kind: machinery, rate: 55000, first: 1, each: 1 }
  - { name: Mixer and grinder, kind: machinery, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 7500, first: 1, each: 0.5 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Meal for a guest, unit: plate, price: 220, cost: 130, per: year, first: 7500, each: 6500 }
staff:
  - { name: Cook, pay: 16000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 2500, each: 1200 }
  - { name: Day labour, kind: other, basis: percentOfSales, first: 13 }
  - { name: Cooking gas, kind: power, basis: percentOfSales, first: 4 }
  - { name: Transport and delivery, kind: selling, basis: percentOfSales, first: 3 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 1000, each: 900 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Accounts and GST filing, kind: other, basis: monthly, first: 0, each: 600 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 900, each: 300 }

days: { stock: 2, debtors: 7, creditors: 3 }
loan: { months: 60 }

nature: cooking and serving at weddings and functions
market: Customers are families and offices holding functions.
process: >-
  A menu and a rate for each plate are agreed, with an advance. Food is cooked at the venue and
  served by day labour.
risks: >-
  Bookings bunch in the wedding months. Advances pay for the provisions, and food is served fresh.
licences: [shop, fssai]
questions: [orders, rivals, season]

words:
  Catering: { hi: कैटरिंग, mr: केटरिंग, ta: கேட்டரிங் }
  '# guests at a time': { hi: 'एक बार में # मेहमान', mr: 'एका वेळी # पाहुणे', ta: 'ஒரே நேரத்தில் # விருந்தினர்கள்' }
  Large cooking vessels: { hi: बड़े बर्तन, mr: मोठी भांडी, ta: பெரிய சமையல் பாத்திரங்கள் }
  Serving counters and plates: { hi: परोसने के काउंटर और प्लेटें, mr: वाढण्याचे काउंटर व ताटे, ta: 'பரிமாறும் மேசைகள், தட்டுகள்' }
  Meal for a guest: { hi: एक मेहमान का भोजन, mr: एका पाहुण्याचे जेवण, ta: ஒரு விருந்தினர் சாப்பாடு }
