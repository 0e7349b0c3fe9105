name: Dry cleaner and laundry
aliases: dhobi, washing, ironing, istri, press, salavai, धोबी, इस्त्री, प्रेस, லாண்டரி, இஸ்திரி
group: services
activity: service
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# machine', other: '# machines' }
workers: { one: '# worker', other: '# workers' }
sizes:
  - { units: 1, ownerPay: 17000 }
  - { units: 2, ownerPay: 24500 }
  - { units: 3, ownerPay: 30000 }

assets:
  - { name: 'Commercial washing machine, 10 kg', kind: machinery, rate: 85000, first: 1, each: 1 }
  - { name: Dryer, kind: machinery, rate: 50000, first: 1, each: 0.5 }
  - { name: Steam iron and table, kind: machinery, rate: 22000, first: 1, each: 1 }
  - { name: Water tank and pump, kind: machinery, rate: 12000, first: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 18000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 15000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 8000, first: 1 }
products:
  - { name: Wash and iron, unit: garment, price: 30, cost: 4, per: month, first: 1000, each: 650 }
  - { name: Ironing, unit: garment, price: 10, cost: 0, per: month, first: 1100, each: 500 }
  - { name: Dry cleaning, unit: garment, price: 180, cost: 80, per: month, first: 120, each: 70 }
staff:
  - { name: Worker, pay: 10000, first: 1, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 5000, each: 1500 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 5000, each: 3200 }
  - { name: Water, kind: power, basis: monthlyWithOutput, first: 800, each: 500 }
  - { name: Repairs and upkeep, kind: repairs, basis: monthly, first: 700, each: 500 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 1200, each: 900 }
  - { name: Insurance, kind: other, basis: monthly, first: 100, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 700, each: 200 }

days: { stock: 20, debtors: 7, creditors: 0 }
loan: { months: 60 }

nature: washing, pressing and dry cleaning of clothes
market: >-
  Customers are households, hostels and small hotels. Dry cleaning peaks in winter and in the
  wedding months.
process: >-
  Clothes are counted and tagged, treated for stains, washed, dried and steam-pressed. Delicate
  pieces go to a dry-cleaning plant, whose charge is in their cost.
risks: >-
  Tags and receipts guard against lost clothes, and care labels are checked before washing. A tank
  covers days without water.
licences: [shop]
questions: [homes, offices, rivals]

words:
  Dry cleaner and laundry: { hi: ड्राई क्लीनर और लॉन्ड्री, mr: ड्राय क्लीनर व लाँड्री, ta: 'டிரை கிளீனிங், சலவையகம்' }
  Commercial washing machine, 10 kg: { hi: 10 किलो की वॉशिंग मशीन, mr: 10 किलोचे वॉशिंग मशीन, ta: 10 கிலோ சலவை இயந்திரம் }
  Steam iron and table: { hi: स्टीम प्रेस और टेबल, mr: स्टीम इस्त्री व टेबल, ta: 'நீராவி இஸ்திரி, மேசை' }
  Wash and iron: { hi: धुलाई और प्रेस, mr: धुलाई व इस्त्री, ta: துவைத்து இஸ்திரி }
  Ironing: { hi: प्रेस, mr: इस्त्री, ta: இஸ்திரி }
  Dry cleaning: { hi: ड्राई क्लीनिंग, mr: ड्राय क्लीनिंग, ta: டிரை கிளீனிங் }
