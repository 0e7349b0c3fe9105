import { postTypeOf, type PostFields, type PostType } from '@/resources/post/post';
import { createPost } from '@/resources/post/postSlice';
import { useUnit } from '@/session/useUnit';
import { useNavigateAfterSave } from '@/shared/paths/useNavigateAfterSave';
import { useAppDispatch } from '@/shared/store/hooks';
import { Page } from '@/shared/ui/Page';
import { PostEditor } from './PostEditor';

interface Props {
  title: string;
  type: PostType;
  canChooseType?: boolean;
  back: { to: string; label: string };
}

/** The page that publishes a post, and then goes to where posts of its type are listed. */
export function NewPost({ title, type, canChooseType, back }: Props) {
  const dispatch = useAppDispatch();
  const { paths } = useUnit();
  const navigate = useNavigateAfterSave();

  async function publish(fields: PostFields) {
    await dispatch(createPost(fields)).unwrap();
    const lists = { govtscheme: paths.schemes, Faq: paths.faqs, course: paths.courses };
    navigate(lists[postTypeOf(fields.type) ?? type]);
  }

  return (
    <Page
      title={title}
      description="Everyone on the platform can read it once published."
      back={back}
      narrow
    >
      <PostEditor
        subject={type}
        canChooseType={canChooseType}
        cancelTo={back.to}
        onSave={publish}
      />
    </Page>
  );
}
