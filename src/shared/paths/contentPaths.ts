import { queryString } from '../http/address';

/** Links to the pages of schemes, posts, FAQs and courses, under a unit's `root`. */
export function contentPaths(root: string) {
  const withId = (page: string) => (id: string) => `${root}/${page}/${encodeURIComponent(id)}`;
  return {
    schemePortal: `${root}/user-govtscheme`,
    scheme: withId('user-govtscheme'),
    schemeCategory: withId('inforportalCategory'),
    schemes: `${root}/govtscheme-dash`,
    newScheme: `${root}/create-govtscheme`,
    editScheme: withId('govtscheme'),
    schemeCategories: `${root}/govtscheme-category-dash`,
    newSchemeCategory: `${root}/create-post-category`,
    editSchemeCategory: withId('edit-govtscheme'),
    posts: `${root}/post-dash`,
    newPost: (type?: string) => `${root}/create-post${queryString({ type })}`,
    editPost: withId('post'),
    scratchEditor: `${root}/Slate`,
    faq: `${root}/faq`,
    faqs: `${root}/faq-dash`,
    newFaq: `${root}/create-faq`,
    editFaq: withId('faq'),
    courses: `${root}/course-dash`,
    newCourse: `${root}/create-course`,
    course: withId('course'),
    quiz: withId('quiz'),
  };
}
