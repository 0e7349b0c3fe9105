import ArticleOutlined from '@mui/icons-material/ArticleOutlined';
import CategoryOutlined from '@mui/icons-material/CategoryOutlined';
import HelpOutlineOutlined from '@mui/icons-material/HelpOutlineOutlined';
import PolicyOutlined from '@mui/icons-material/PolicyOutlined';
import SchoolOutlined from '@mui/icons-material/SchoolOutlined';
import type { MenuEntry, UnitRoute } from './route';

const forCurators = (icon: MenuEntry['icon'], label?: string): MenuEntry => ({
  group: 'Content',
  units: ['ROOT'],
  icon,
  label,
});

const forReaders = (icon: MenuEntry['icon'], label?: string): MenuEntry => ({
  group: 'Learn',
  units: ['biz', 'inc', null],
  icon,
  label,
});

const portal = {
  title: 'Information Portal',
  page: () => import('@/features/content/portal/PortalPage'),
  permission: 'InfoPortalDashboard',
  membersOnly: true,
} as const;

const schemeRoutes: UnitRoute[] = [
  { ...portal, path: 'user-govtscheme', menu: [forReaders(PolicyOutlined, 'Govt schemes')] },
  { ...portal, path: 'InfoPortalDashboard', under: 'user-govtscheme' },
  {
    path: 'user-govtscheme/:id',
    title: 'Scheme',
    page: () => import('@/features/content/portal/SchemePage'),
    permission: 'UserGovtSchemeDetailsNew',
    membersOnly: true,
    under: 'user-govtscheme',
  },
  {
    path: 'inforportalCategory/:id',
    title: 'Schemes by category',
    page: () => import('@/features/content/portal/CategoryPage'),
    permission: 'CategoryPage',
    membersOnly: true,
    under: 'user-govtscheme',
  },
  {
    path: 'govtscheme-dash',
    title: 'Government schemes',
    page: () => import('@/features/content/schemes/SchemesPage'),
    permission: 'GovtSchemeDash',
    membersOnly: true,
    menu: [forCurators(PolicyOutlined, 'Govt schemes')],
  },
  {
    path: 'create-govtscheme',
    title: 'Add a scheme',
    page: () => import('@/features/content/schemes/SchemeCreatePage'),
    permission: 'CreateGovtScheme',
    under: 'govtscheme-dash',
  },
  {
    path: 'govtscheme/:id',
    title: 'Scheme',
    page: () => import('@/features/content/schemes/SchemeEditPage'),
    permission: 'GovtSchemeDetails',
    membersOnly: true,
    under: 'govtscheme-dash',
  },
  {
    path: 'govtscheme-category-dash',
    title: 'Scheme categories',
    page: () => import('@/features/content/categories/CategoriesPage'),
    permission: 'GovtSchemeCategoryDash',
    menu: [forCurators(CategoryOutlined)],
  },
  {
    path: 'create-post-category',
    title: 'Add a category',
    page: () => import('@/features/content/categories/CategoryCreatePage'),
    permission: 'CreateGovtSchemeCategory',
    under: 'govtscheme-category-dash',
  },
  {
    path: 'edit-govtscheme/:categoryId',
    title: 'Edit category',
    page: () => import('@/features/content/categories/CategoryEditPage'),
    permission: 'EditGovtScheme',
    under: 'govtscheme-category-dash',
  },
];

const courseRoutes: UnitRoute[] = [
  {
    path: 'course-dash',
    title: 'Courses',
    page: () => import('@/features/courses/CoursesPage'),
    permission: 'CourseDash',
    membersOnly: true,
    menu: [forCurators(SchoolOutlined), forReaders(SchoolOutlined)],
  },
  {
    path: 'create-course',
    title: 'Add a certification',
    page: () => import('@/features/courses/CourseCreatePage'),
    permission: 'CreateCourse',
    under: 'course-dash',
  },
  {
    path: 'course/:id',
    title: 'Course',
    page: () => import('@/features/courses/CoursePage'),
    permission: 'CourseDetails',
    membersOnly: true,
    under: 'course-dash',
  },
  {
    path: 'quiz/:id',
    title: 'Quiz',
    page: () => import('@/features/courses/quiz/QuizPage'),
    permission: 'Quiz',
    membersOnly: true,
    under: 'course-dash',
  },
];

const postRoutes: UnitRoute[] = [
  {
    path: 'faq',
    title: 'FAQ',
    page: () => import('@/features/content/faqs/FaqPage'),
    permission: 'Faq',
    menu: [{ group: 'Learn', icon: HelpOutlineOutlined, units: ['biz', 'cp', 'inv', 'inc', null] }],
  },
  {
    path: 'faq-dash',
    title: 'FAQs',
    page: () => import('@/features/content/faqs/FaqsPage'),
    permission: 'FaqDash',
    menu: [forCurators(HelpOutlineOutlined)],
  },
  {
    path: 'create-faq',
    title: 'Add an FAQ',
    page: () => import('@/features/content/faqs/FaqCreatePage'),
    permission: 'CreatePost',
    under: 'faq-dash',
  },
  {
    path: 'faq/:id',
    title: 'FAQ',
    page: () => import('@/features/content/faqs/FaqEditPage'),
    permission: 'FaqDetails',
    under: 'faq-dash',
  },
  {
    path: 'post-dash',
    title: 'Posts',
    page: () => import('@/features/content/posts/PostsPage'),
    permission: 'PostDash',
    menu: [forCurators(ArticleOutlined)],
  },
  {
    path: 'create-post',
    title: 'Add post',
    page: () => import('@/features/content/posts/PostCreatePage'),
    permission: 'CreatePost',
    under: 'post-dash',
  },
  {
    path: 'post/:id',
    title: 'Post',
    page: () => import('@/features/content/posts/PostEditPage'),
    permission: 'PostDetails',
    under: 'post-dash',
  },
  {
    path: 'Slate',
    title: 'Scratch editor',
    page: () => import('@/features/content/editor/ScratchEditorPage'),
    permission: 'CreatePost',
    under: 'post-dash',
  },
];

export const contentRoutes = [...schemeRoutes, ...courseRoutes, ...postRoutes];
