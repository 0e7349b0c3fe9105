import { randomUUID } from 'node:crypto';
import { timeOf } from '@/domain/dates';
import type { Booking } from '@/resources/booking/booking';
import { parentOf } from '../records';
import { kind } from '../storage/database';
import type { World } from '../world';
import { pageOf, recordOf, requiredField, unitOf, wrapped, type Call } from './call';
import type { Endpoint } from './endpoint';
import { notify } from './notifications';
import { badRequest } from './refusal';

/** The unit that made a booking is kept beside it: it is not one of the booking's fields. */
const BOOKING = kind<{ madeBy: string; data: Booking }>('booking');

/** A booking shows both in the unit that made it and in the unit that it is booked in. */
export function saveBooking({ db }: World, madeBy: string, data: Booking): Booking {
  db.put(BOOKING, data.identifier, { madeBy, data }, [madeBy, data.bookedInOrgUnit ?? madeBy]);
  return data;
}

function listBookings(call: Call) {
  const from = requiredField(call.query, 'fromDate');
  const to = requiredField(call.query, 'toDate');
  const madeBy = call.query.bookedByCurrentOrgUnit === 'true' ? unitOf(call).identifier : undefined;
  const page = pageOf(call, BOOKING, { where: { madeBy } });
  const items = page.items.flatMap(({ data }) => {
    const day = data.appointmentStartTime?.slice(0, 10) ?? '';
    return day >= from && day <= to ? data : [];
  });
  return wrapped({ ...page, items });
}

function book(call: Call): Booking {
  const unit = unitOf(call);
  const inParent = call.query.bookInParentOrg === 'true';
  const bookedInOrgUnit = inParent ? parentOf(unit) : unit.identifier;
  if (!bookedInOrgUnit) throw badRequest('This unit has no parent to book with.');
  if (timeOf(requiredField(call.body, 'appointmentStartTime')) === null) {
    throw badRequest('appointmentStartTime is not a date.');
  }
  if (inParent) {
    notify(call, bookedInOrgUnit, {
      notifName: `Meeting booked by ${unit.name ?? unit.identifier}`,
      notifDetail: requiredField(call.body, 'note'),
      workflowName: 'booking',
    });
  }
  const added = { identifier: randomUUID(), bookedByUser: call.caller.username, bookedInOrgUnit };
  return saveBooking(call, unit.identifier, { ...call.body, ...added });
}

export const bookingEndpoints: Endpoint[] = [
  {
    call: 'GET /booking',
    query: ['bookedByCurrentOrgUnit', 'fromDate', 'toDate'],
    answer: listBookings,
  },
  { call: 'GET /booking/:id', answer: (call) => ({ items: [recordOf(call, BOOKING).data] }) },
  { call: 'POST /booking', query: ['bookInParentOrg'], answer: book },
  {
    call: 'DELETE /booking/:id',
    answer: (call) => call.db.remove(BOOKING, recordOf(call, BOOKING).data.identifier),
  },
];
