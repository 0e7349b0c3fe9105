import { PROFILE, saveProfile } from '@/sandbox/records';
import { world } from '../../support/backend';

export const profileOf = (person) => world.db.get(PROFILE, `${person}@example.com`);

export const changeProfile = (person, changes) =>
  saveProfile(world, { ...profileOf(person), ...changes });
