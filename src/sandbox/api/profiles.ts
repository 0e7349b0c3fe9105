import { PROFILE } from '../records';
import type { Endpoint } from './endpoint';
import { forbidden, notFound } from './refusal';

export const profileEndpoints: Endpoint[] = [
  {
    call: 'GET /userprofile/:id',
    answer({ db, caller, id }) {
      if (id !== caller.username) throw forbidden();
      const data = db.get(PROFILE, id);
      if (!data) throw notFound('Profile');
      return { data };
    },
  },
];
