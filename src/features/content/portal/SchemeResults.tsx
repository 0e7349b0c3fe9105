import { t } from '@lingui/core/macro';
import Check from '@mui/icons-material/Check';
import SearchOff from '@mui/icons-material/SearchOff';
import { Chip, Stack } from '@mui/material';
import { useMemo } from 'react';
import type { Post } from '@/resources/post/post';
import type { PostsLoad } from '@/resources/post/usePosts';
import type { Category } from '@/resources/postcategory/category';
import { useUnit } from '@/session/useUnit';
import { EmptyState } from '@/shared/ui/feedback/EmptyState';
import { PostFeed } from '@/widgets/posts/PostFeed';
import { PostCard } from '../posts/PostCard';
import { isClosed } from '../schemes/schemeTags';
import { closenessOf, reasonsFor, type Answers } from './schemeMatch';

function WhyItMatched({ post, answers }: { post: Post; answers: Answers }) {
  return (
    <Stack
      role="group"
      aria-label={t`Why it matched`}
      direction="row"
      sx={{ gap: 0.75, flexWrap: 'wrap' }}
    >
      {isClosed(post) && <Chip label={t`Closed`} />}
      {reasonsFor(post, answers)?.map(({ text, isNamed }, index) => (
        <Chip key={index} icon={<Check />} label={text} color={isNamed ? 'success' : 'default'} />
      ))}
    </Stack>
  );
}

interface Props {
  load: PostsLoad;
  categories?: Category[];
  /** Ranks the schemes, and says on each why it matched. */
  answers?: Answers;
}

export function SchemeResults({ load, categories, answers }: Props) {
  const { paths } = useUnit();
  const scoreOf = useMemo(() => answers && ((post: Post) => closenessOf(post, answers)), [answers]);
  const empty = (
    <EmptyState
      icon={SearchOff}
      title={t`No schemes found!`}
      hint={t`Try fewer words or filters.`}
    />
  );
  return (
    <PostFeed load={load} errorTitle={t`Could not load schemes`} empty={empty} scoreOf={scoreOf}>
      {(posts) =>
        posts.map((post) => (
          <PostCard
            key={post.identifier}
            post={post}
            to={paths.scheme(post.identifier)}
            categories={categories}
          >
            {answers && <WhyItMatched post={post} answers={answers} />}
          </PostCard>
        ))
      }
    </PostFeed>
  );
}
