import { t } from '@lingui/core/macro';
import { useSearchParams } from 'react-router-dom';
import { postTypeOf } from '@/resources/post/post';
import { useUnit } from '@/session/useUnit';
import { NewPost } from './NewPost';

export default function PostCreatePage() {
  const type = postTypeOf(useSearchParams()[0].get('type')) ?? 'govtscheme';
  const back = { to: useUnit().paths.posts, label: t`Posts` };
  return <NewPost title={t`Add post`} type={type} canChooseType back={back} />;
}
