import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useMemo, useState } from 'react';
import type { Post, PostFields, PostType } from '@/resources/post/post';
import { useCategories } from '@/resources/postcategory/categorySlice';
import { CancelLink } from '@/shared/form/CancelLink';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useZodForm } from '@/shared/form/useZodForm';
import { Panel } from '@/shared/ui/Panel';
import { ApplyButton, PostArticle } from './PostArticle';
import { postFieldsFrom, postSchema, typedPost } from './postForm';
import { PostInputs } from './PostInputs';

function Preview({ post, onClose }: { post: PostFields; onClose: () => void }) {
  return (
    <Dialog open onClose={onClose} maxWidth="md">
      <DialogTitle>{post.title || 'Untitled'}</DialogTitle>
      <DialogContent tabIndex={0}>
        <Typography color="textSecondary" sx={{ mb: 2 }}>
          {post.summary}
        </Typography>
        <PostArticle post={post} />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          Close preview
        </Button>
        <ApplyButton post={post} />
      </DialogActions>
    </Dialog>
  );
}

interface Props {
  /** The post being edited, or the type that a new one starts as. */
  subject: Post | PostType;
  canChooseType?: boolean;
  cancelTo: string;
  onSave: (fields: PostFields) => Promise<unknown>;
}

/** The one form for schemes, FAQs and course reading. */
export function PostEditor({ subject, canChooseType = false, cancelTo, onSave }: Props) {
  const post = typeof subject === 'string' ? undefined : subject;
  const initial = useMemo(
    () => (typeof subject === 'string' ? typedPost(subject) : typedPost('govtscheme', subject)),
    [subject],
  );
  const form = useZodForm(postSchema, initial);
  const categories = useCategories();
  const [preview, setPreview] = useState<PostFields>();

  return (
    <Panel>
      <Form
        form={form}
        label="Post"
        onSubmit={(values) => onSave(postFieldsFrom(values, categories.data, post))}
      >
        <PostInputs categories={categories} canChooseType={canChooseType} />
        <FormActions>
          <CancelLink to={cancelTo} />
          <Button variant="outlined" onClick={() => setPreview(postFieldsFrom(form.getValues()))}>
            Preview
          </Button>
          <SubmitButton>{post ? 'Update' : 'Publish'}</SubmitButton>
        </FormActions>
      </Form>
      {preview && <Preview post={preview} onClose={() => setPreview(undefined)} />}
    </Panel>
  );
}
