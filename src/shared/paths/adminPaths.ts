import { userSegment } from './userSegment';

/** Links to the pages that administer units, users and configuration, under a unit's `root`. */
export function adminPaths(root: string) {
  const withId = (page: string) => (id: string) => `${root}/${page}/${encodeURIComponent(id)}`;
  const withUser = (page: string) => (username: string) =>
    `${root}/${page}/${userSegment(username)}`;
  return {
    units: `${root}/orgunits`,
    newUnit: `${root}/register-orgunit`,
    unit: withId('orgunit'),
    editUnit: withId('edit-orgunit'),
    partnerMapping: `${root}/mapcp`,
    mapPartner: withId('mapcp'),
    orgPlan: `${root}/orgplan`,
    orgUsers: `${root}/orgusers`,
    newOrgUser: `${root}/create-org-user`,
    orgUser: withUser('orguser'),
    editOrgUser: withUser('edit-orguser'),
    authenticatedUsers: `${root}/users`,
    newUser: `${root}/create-user`,
    user: withUser('user'),
    editUser: withUser('edit-user'),
    configuration: `${root}/config-dash`,
  };
}
