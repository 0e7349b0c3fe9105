import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  Typography,
} from '@mui/material';
import { useState } from 'react';
import { postTypeOf, type Post, type PostFields, type PostType } from '@/resources/post/post';
import { createPost, updatePost } from '@/resources/post/postSlice';
import { useCategories } from '@/resources/postcategory/categorySlice';
import { CancelLink } from '@/shared/form/CancelLink';
import { Form } from '@/shared/form/Form';
import { FormActions, SubmitButton } from '@/shared/form/FormActions';
import { useEditForm } from '@/shared/form/useEditForm';
import { changedFields } from '@/shared/store/changes';
import { useAppDispatch } from '@/shared/store/hooks';
import { Panel } from '@/shared/ui/layout/Panel';
import { ApplyButton, PostArticle } from './PostArticle';
import { postFieldsFrom, postSchema, typedPost, type TypedPost } from './postForm';
import { PostInputs } from './PostInputs';

function Preview({ post, onClose }: { post: PostFields; onClose: () => void }) {
  return (
    <Dialog open onClose={onClose} maxWidth="md">
      <DialogTitle>{post.title || t`Untitled`}</DialogTitle>
      <DialogContent tabIndex={0}>
        <Typography color="textSecondary" sx={{ mb: 2 }}>
          {post.summary}
        </Typography>
        <PostArticle post={post} />
      </DialogContent>
      <DialogActions>
        <Button variant="outlined" onClick={onClose}>
          <Trans>Close preview</Trans>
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
  onSaved: (type: PostType) => void;
}

/** The one form for schemes, FAQs and course reading. */
export function PostEditor({ subject, canChooseType = false, cancelTo, onSaved }: Props) {
  const dispatch = useAppDispatch();
  const isNew = typeof subject === 'string';
  const { form, original } = useEditForm(
    postSchema,
    isNew ? { identifier: '', type: subject } : subject,
    typedPost,
  );
  const categories = useCategories();
  const [preview, setPreview] = useState<PostFields>();

  async function save(values: TypedPost) {
    const fieldsOf = (typed: TypedPost) => postFieldsFrom(typed, categories.data, original);
    const changes = changedFields(fieldsOf(typedPost(original)), fieldsOf(values));
    await (
      isNew ? dispatch(createPost(fieldsOf(values))) : dispatch(updatePost({ original, changes }))
    ).unwrap();
    onSaved(postTypeOf(values.type) ?? 'govtscheme');
  }

  return (
    <Panel>
      <Form form={form} label={t`Post`} onSubmit={save}>
        <PostInputs categories={categories} canChooseType={canChooseType} />
        <FormActions>
          <CancelLink to={cancelTo} />
          <Button variant="outlined" onClick={() => setPreview(postFieldsFrom(form.getValues()))}>
            <Trans>Preview</Trans>
          </Button>
          <SubmitButton>{isNew ? t`Publish` : t`Update`}</SubmitButton>
        </FormActions>
      </Form>
      {preview && <Preview post={preview} onClose={() => setPreview(undefined)} />}
    </Panel>
  );
}
