name: Computer and printer repair
aliases: laptop, cartridge refilling, लैपटॉप, कॉम्प्युटर, லேப்டாப், கம்ப்யூட்டர்
group: repair
activity: service
industry: Information Technology
pmegp: covered
source: { date: 2026-12, figures: model-written }

workingUnit: { one: '# workbench', other: '# workbenches' }
workers: { one: '# employee', other: '# employees' }
sizes:
  - { units: 1, ownerPay: 16000 }
  - { units: 2, ownerPay: 19000 }

assets:
  - { name: 'Soldering station, microscope and meters', kind: machinery, rate: 32000, first: 1, each: 1 }
  - { name: Computer, kind: computers, rate: 35000, first: 1, each: 1 }
  - { name: Counter and furniture, kind: furniture, rate: 22000, first: 1 }
  - { name: Rent advance, kind: deposits, rate: 12000, first: 1 }
  - { name: 'Signboard, licences and opening costs', kind: preliminary, rate: 6000, first: 1 }
products:
  - { name: Repair with parts, unit: job, price: 2200, cost: 1450, per: month, first: 20, each: 15 }
  - { name: Service or cartridge refill, unit: job, price: 400, cost: 90, per: month, first: 48, each: 36 }
staff:
  - { name: Technician, pay: 13000, first: 0, each: 1 }
expenses:
  - { name: Rent, kind: rent, basis: monthly, first: 4000, each: 700 }
  - { name: Electricity, kind: power, basis: monthlyWithOutput, first: 700, each: 400 }
  - { name: Transport and delivery, kind: selling, basis: monthlyWithOutput, first: 800, each: 600 }
  - { name: Internet and software, kind: other, basis: monthly, first: 700 }
  - { name: Wastage and unpaid bills, kind: other, basis: percentOfSales, first: 2 }
  - { name: Insurance, kind: other, basis: monthly, first: 50, each: 50 }
  - { name: Phone and sundries, kind: other, basis: monthly, first: 600, each: 200 }

days: { stock: 25, debtors: 10, creditors: 0 }
loan: { months: 60 }

nature: repair of laptops, desktops and printers
market: Customers are students, shops, schools and offices.
process: >-
  A machine is booked in, tested and quoted for. Its data is copied with consent before parts are
  changed.
risks: >-
  Parts are bought for each job, since they date quickly. Only licensed software is installed.
licences: [shop]
questions: [offices, rivals, orders]

words:
  Computer and printer repair: { hi: कंप्यूटर और प्रिंटर रिपेयर, mr: संगणक व प्रिंटर दुरुस्ती, ta: 'கணினி, பிரிண்டர் பழுதுபார்ப்பு' }
  Service or cartridge refill: { hi: सर्विस या कार्ट्रिज रीफ़िल, mr: सर्व्हिसिंग किंवा कार्ट्रिज रिफिल, ta: 'சர்வீஸ், கார்ட்ரிட்ஜ் நிரப்புதல்' }
