import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import TaskAltOutlined from '@mui/icons-material/TaskAltOutlined';
import ViewKanbanOutlined from '@mui/icons-material/ViewKanbanOutlined';
import type { UnitRoute } from './route';

const TRACKER = 'apps/ticketapp';

const trackerPage = (path: string, title: string, page: UnitRoute['page']): UnitRoute => ({
  path: `${TRACKER}/${path}`,
  title,
  page,
  permission: 'Application',
  under: TRACKER,
});

const trackerRoutes: UnitRoute[] = [
  {
    path: TRACKER,
    title: 'Issue Tracker',
    page: () => import('@/features/work/tracker/TrackerHomePage'),
    permission: 'Application',
    menu: [{ group: 'Work', icon: ViewKanbanOutlined, keywords: 'tickets board' }],
  },
  trackerPage('projects', 'Projects', () => import('@/features/work/tags/ProjectsPage')),
  trackerPage('sprints', 'Sprints', () => import('@/features/work/tags/SprintsPage')),
  trackerPage('project/:project', 'Project', () => import('@/features/work/tags/TagPage')),
  trackerPage('sprint/:sprint', 'Sprint', () => import('@/features/work/tags/TagPage')),
  trackerPage(
    'ptickets',
    'Project tickets',
    () => import('@/features/work/tracker/ProjectTicketsPage'),
  ),
  trackerPage(
    'stickets',
    'Sprint tickets',
    () => import('@/features/work/tracker/SprintTicketsPage'),
  ),
];

const teamPages: UnitRoute[] = [
  {
    path: 'register-team',
    title: 'Register team',
    page: () => import('@/features/teams/TeamCreatePage'),
    permission: 'CreateTeam',
  },
  {
    path: 'team/:teamId',
    title: 'Team',
    page: () => import('@/features/teams/TeamPage'),
    permission: 'ViewTeam',
  },
  {
    path: 'edit-team/:teamId',
    title: 'Edit team',
    page: () => import('@/features/teams/TeamEditPage'),
    permission: 'EditTeam',
  },
  {
    path: 'team/:teamId/board',
    title: 'Team board',
    page: () => import('@/features/work/tasks/TeamBoardPage'),
    permission: 'TeamBoard',
  },
  {
    path: 'create-team-user/:teamId',
    title: 'Add team user',
    page: () => import('@/features/teams/TeamUserCreatePage'),
    permission: 'CreateTeamUser',
  },
  {
    path: 'team/:teamId/teamuser/:username',
    title: 'Team user',
    page: () => import('@/features/teams/TeamUserPage'),
    permission: 'ViewTeamUser',
  },
  {
    path: 'team/:teamId/edit-teamuser/:username',
    title: 'Edit team user',
    page: () => import('@/features/teams/TeamUserEditPage'),
    permission: 'EditTeamUser',
  },
];

export const workRoutes: UnitRoute[] = [
  ...trackerRoutes,
  {
    path: 'org-workqueue-dash',
    title: 'Tasks',
    page: () => import('@/features/work/tasks/OrgQueuePage'),
    permission: 'OrgWorkQueue',
    menu: [{ group: 'Work', icon: AssignmentOutlined, keywords: 'work queue' }],
  },
  {
    path: 'create-work',
    title: 'Add Task',
    page: () => import('@/features/work/tasks/TaskCreatePage'),
    permission: 'OrgWorkQueue',
    under: 'org-workqueue-dash',
  },
  {
    path: 'apps/approvals',
    title: 'Approvals',
    page: () => import('@/features/work/tasks/ApprovalsPage'),
    permission: 'Application',
    menu: [{ group: 'Work', icon: TaskAltOutlined }],
  },
  {
    path: 'teams',
    title: 'Teams',
    page: () => import('@/features/teams/TeamListPage'),
    permission: 'ListTeam',
    menu: [{ group: 'Work', icon: GroupsOutlined }],
  },
  ...teamPages.map((route) => ({ ...route, under: 'teams' })),
  {
    path: 'document-dash',
    title: 'Documents',
    page: () => import('@/features/documents/DocumentsPage'),
    permission: 'DocumentBoard',
    menu: [{ group: 'Work', icon: FolderOutlined, keywords: 'files' }],
  },
];
