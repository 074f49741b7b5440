// Where buffers and textures are bound. Both C++ and GLSL include this file, through shared.h.
#ifndef SCUMBLE_BINDINGS_H
#define SCUMBLE_BINDINGS_H

#ifdef __cplusplus
namespace scumble::gpu {
#endif

// Uniform blocks.
const int kFrameBlock = 0;
const int kLayerBlock = 1;
const int kVolumeBlock = 2;
const int kDataBlock = 3;
const int kInkBlock = 4;
const int kRelightBlock = 5;

// Storage blocks. OpenGL promises eight.
const int kNodeBlock = 0;
const int kParticleBlock = 1;
const int kStrokeBlock = 2;
const int kItemsBlock = 3;
const int kSortedBlock = 4;
const int kScratchBlock = 5;
const int kPickedBlock = 6;
const int kAnchorBlock = 7;

// The same blocks, while a model is being deformed.
const int kPointBlock = 0;
const int kVertexPointBlock = 1;
const int kTurnBlock = 2;
const int kFirstInputBlock = 3;
const int kSecondInputBlock = 4;
const int kThirdInputBlock = 5;
const int kOutputBlock = 6;

// Texture units. OpenGL promises 80, of which one shader may read 16.
const int kColorUnit = 0;
const int kSizeUnit = 1;
const int kOrientationUnit = 2;
const int kDepthUnit = 3;
const int kMaterialUnit = 4;
const int kSizeMapUnit = 5;
const int kDirectionMapUnit = 6;
const int kBrushUnit = 7;
const int kSheetUnit = 8;
const int kVertexUnit = 9;
const int kTriangleUnit = 10;
const int kSceneColorUnit = 11;
const int kSceneFactsUnit = 12;
const int kSceneDepthUnit = 13;
const int kScenePieceUnit = 14;
const int kShadowUnit = 15;
const int kOcclusionUnit = 16;
const int kFormSquaresUnit = 17;
const int kFormProductsUnit = 18;
const int kPaperUnit = 19;
const int kTintUnit = 20;
const int kWetUnit = 21;
const int kSceneRegionUnit = 22;
const int kPosedVertexUnit = 23;
const int kPosedTriangleUnit = 24;
const int kGroundOcclusionUnit = 25;
const int kSurveyDepthUnit = 26;
const int kSurfaceRestUnit = 27;
const int kSurfaceTurnUnit = 28;
const int kEnvelopeUnit = 29;
const int kCellUnit = 30;
const int kGuideUnit = 31;
const int kMaskFieldUnit = 32;
const int kMaskPictureUnit = 33;
const int kProxyDepthUnit = 34;
const int kPaintingsUnit = 35;
const int kReliefNormalsUnit = 36;
const int kReliefLevelsUnit = 37;
const int kReliefOpenUnit = 38;
const int kReliefGlowUnit = 39;
const int kReliefFlowUnit = 40;
const int kBackgroundUnit = 41;
const int kForegroundUnit = 42;
const int kTransparencyUnit = 43;
const int kSurfacePaintingUnit = 44;
const int kFittedPaintingsUnit = 45;
const int kFittedShapeUnit = 46;
const int kStrokeUnit = 47;
const int kNodeUnit = 48;
const int kSortedUnit = 49;
const int kHandPointUnit = 50;

#ifdef __cplusplus
}  // namespace scumble::gpu
#endif
#endif
