import { queryString } from '../http/address';
import { adminPaths } from './adminPaths';
import { contentPaths } from './contentPaths';
import { userSegment } from './userSegment';

export type UnitPaths = ReturnType<typeof unitPaths>;

/** Links to the pages of one unit. Components get the active unit's from `useUnit().paths`. */
export function unitPaths(ouid: string) {
  const root = `/${encodeURIComponent(ouid)}`;
  const at = (page: string) => `${root}/${page}`;
  const withId = (page: string) => (id: string) => at(`${page}/${encodeURIComponent(id)}`);

  const inTeam = (teamId: string, page: string) => `${withId('team')(teamId)}/${page}`;

  return {
    root,
    /** A path that comes from the unit's configuration, with or without a slash or the unit's id. */
    configured(path: string) {
      const segments = path.split(/[/\\]/).filter((segment) => !/^\.{0,2}$/.test(segment));
      return [root, ...segments.slice(segments[0] === ouid ? 1 : 0)].join('/');
    },

    dashboard: at('dashboard'),
    investorHome: at('inv-user-home'),
    partnerHome: at('cp-user-home'),
    incubatorHome: at('incubator-user-home'),
    rootHome: at('root-user-home'),
    myProfile: at('my-profile'),
    companyProfile: at('company-profile'),
    support: at('user-support'),
    notifications: at('notifications'),
    registrationCompleted: at('registration-completed'),

    loans: at('loanreq-dash'),
    newLoan: at('create-loanreq'),
    investments: at('investreq-dash'),
    newInvestment: at('create-investreq'),
    projectReport: at('dprreq-dash'),
    loanQueue: at('loanreq-wq-dash'),
    investmentQueue: at('investreq-wq-dash'),
    reportQueue: at('dprreq-wq-dash'),
    investorDashboard: at('investreq-wq-dash-inv'),
    investorBusinesses: at('businesses-inv'),

    appointments: at('appointment-dash'),
    bookings: at('booking-dash'),
    newBooking: at('create-booking'),
    booking: withId('booking'),

    workQueue: at('org-workqueue-dash'),
    newTask: (teamId?: string) => at('create-work') + queryString({ teamId }),
    approvals: at('apps/approvals'),
    tracker: at('apps/ticketapp'),
    projects: at('apps/ticketapp/projects'),
    project: withId('apps/ticketapp/project'),
    projectTickets: at('apps/ticketapp/ptickets'),
    sprints: at('apps/ticketapp/sprints'),
    sprint: withId('apps/ticketapp/sprint'),
    sprintTickets: at('apps/ticketapp/stickets'),
    teams: at('teams'),
    newTeam: at('register-team'),
    team: withId('team'),
    editTeam: withId('edit-team'),
    teamBoard: (teamId: string) => inTeam(teamId, 'board'),
    newTeamUser: withId('create-team-user'),
    teamUser: (teamId: string, username: string) =>
      inTeam(teamId, `teamuser/${userSegment(username)}`),
    editTeamUser: (teamId: string, username: string) =>
      inTeam(teamId, `edit-teamuser/${userSegment(username)}`),
    documents: at('document-dash'),

    ...adminPaths(root),
    ...contentPaths(root),
  };
}
