import AssignmentOutlined from '@mui/icons-material/AssignmentOutlined';
import FolderOutlined from '@mui/icons-material/FolderOutlined';
import GroupsOutlined from '@mui/icons-material/GroupsOutlined';
import TaskAltOutlined from '@mui/icons-material/TaskAltOutlined';
import ViewKanbanOutlined from '@mui/icons-material/ViewKanbanOutlined';
import { UNIT_PAGES } from '@/shared/paths/unitPages';
import type { UnitRoute } from './route';

const trackerPage = (path: string, title: string, page: UnitRoute['page']): UnitRoute => ({
  path,
  title,
  page,
  permission: 'Application',
  under: UNIT_PAGES.tracker,
});

const trackerRoutes: UnitRoute[] = [
  {
    path: UNIT_PAGES.tracker,
    title: 'Issue tracker',
    page: () => import('@/features/tracker/TrackerHomePage'),
    permission: 'Application',
    menu: [{ group: 'Work', icon: ViewKanbanOutlined, keywords: 'tickets board' }],
  },
  trackerPage(
    UNIT_PAGES.projects,
    'Projects',
    () => import('@/features/tracker/tags/ProjectsPage'),
  ),
  trackerPage(UNIT_PAGES.sprints, 'Sprints', () => import('@/features/tracker/tags/SprintsPage')),
  trackerPage(UNIT_PAGES.project, 'Project', () => import('@/features/tracker/tags/TagPage')),
  trackerPage(UNIT_PAGES.sprint, 'Sprint', () => import('@/features/tracker/tags/TagPage')),
  trackerPage(
    UNIT_PAGES.projectTickets,
    'Project tickets',
    () => import('@/features/tracker/ProjectTicketsPage'),
  ),
  trackerPage(
    UNIT_PAGES.sprintTickets,
    'Sprint tickets',
    () => import('@/features/tracker/SprintTicketsPage'),
  ),
];

const teamPages: UnitRoute[] = [
  {
    path: UNIT_PAGES.newTeam,
    title: 'Add a team',
    page: () => import('@/features/teams/TeamCreatePage'),
    permission: 'CreateTeam',
  },
  {
    path: UNIT_PAGES.team,
    title: 'Team',
    page: () => import('@/features/teams/TeamPage'),
    permission: 'ViewTeam',
  },
  {
    path: UNIT_PAGES.editTeam,
    title: 'Edit team',
    page: () => import('@/features/teams/TeamEditPage'),
    permission: 'EditTeam',
  },
  {
    path: UNIT_PAGES.teamBoard,
    title: 'Team board',
    page: () => import('@/features/tasks/TeamBoardPage'),
    permission: 'TeamBoard',
  },
  {
    path: UNIT_PAGES.newTeamUser,
    title: 'Add team user',
    page: () => import('@/features/teams/TeamUserCreatePage'),
    permission: 'CreateTeamUser',
  },
  {
    path: UNIT_PAGES.teamUser,
    title: 'Team user',
    page: () => import('@/features/teams/TeamUserPage'),
    permission: 'ViewTeamUser',
  },
  {
    path: UNIT_PAGES.editTeamUser,
    title: 'Edit team user',
    page: () => import('@/features/teams/TeamUserEditPage'),
    permission: 'EditTeamUser',
  },
];

export const workRoutes: UnitRoute[] = [
  ...trackerRoutes,
  {
    path: UNIT_PAGES.workQueue,
    title: 'Tasks',
    page: () => import('@/features/tasks/OrgQueuePage'),
    permission: 'OrgWorkQueue',
    menu: [{ group: 'Work', icon: AssignmentOutlined, keywords: 'work queue' }],
  },
  {
    path: UNIT_PAGES.newTask,
    title: 'Add task',
    page: () => import('@/features/tasks/TaskCreatePage'),
    permission: 'OrgWorkQueue',
    under: UNIT_PAGES.workQueue,
  },
  {
    path: UNIT_PAGES.approvals,
    title: 'Approvals',
    page: () => import('@/features/tasks/ApprovalsPage'),
    permission: 'Application',
    menu: [{ group: 'Work', icon: TaskAltOutlined }],
  },
  {
    path: UNIT_PAGES.teams,
    title: 'Teams',
    page: () => import('@/features/teams/TeamListPage'),
    permission: 'ListTeam',
    menu: [{ group: 'Work', icon: GroupsOutlined }],
  },
  ...teamPages.map((route) => ({ ...route, under: UNIT_PAGES.teams })),
  {
    path: UNIT_PAGES.documents,
    title: 'Documents',
    page: () => import('@/features/documents/DocumentsPage'),
    permission: 'DocumentBoard',
    menu: [{ group: 'Work', icon: FolderOutlined, keywords: 'files' }],
  },
];
